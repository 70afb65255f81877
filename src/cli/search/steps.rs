//! Parses clues ("steps") as people type them, or paste them from the bot in any language:
//!
//! 1. The text is normalised to upper case, without Markdown or full-width characters, and the
//!    bot's own wordings of clues are replaced by their notation.
//! 2. The earliest match of any of [`FORMS`] is rewritten in a [`Clue`]'s notation and parsed, and
//!    the scan goes on after that match.
//! 3. The text between two matches may hold a name or a row number. Anything that looks like a
//!    mistyped step is an error, so that no step is silently skipped.

use std::{
    cmp::Reverse,
    io::{self, Read},
    sync::LazyLock,
};

use anyhow::{Context, Result, bail, ensure};
use regex_lite::{Captures, Regex};
use strum::VariantArray;

use crate::{
    rules::{Class, Clue, Digit, Digits, MoveReport, strip_decoration},
    service::Language,
    solver::knowledge::Knowledge,
    view::{Localiser, Medium, game::moves},
};

/// The most bytes that are read from standard input.
const MAX_INPUT_BYTES: u64 = 1 << 16;

/// A regular expression for each way to write a step, with its replacement in a [`Clue`]'s
/// notation. `~` stands for any sign that introduces an answer, and `#` for a place with the words
/// around it.
const FORMS: [(&str, &str); 11] = [
    (r"\b(\d{3,5})(?:~|\s+)(\d)(?:-(\d)|\s*E(?:AT)?[\s,]*(\d)\s*B(?:ITE)?)", "$1=$2-$3$4"),
    (r"HIGH\s?&?\s?LOW~((?:\s*(?:HIGH|LOW|H|L)){3,5})", "HIGHLOW=$1"),
    (r"SLASH~(\d)", "SLASH=$1"),
    (r"TARGET[=\s]\s*(\d)(?:@|~)(?:-|ABSENT|なし)", "TARGET=$1@-"),
    (r"TARGET[=\s]\s*(\d)(?:@|~)#", "TARGET=$1@$2"),
    (r"REVEAL=(\d)@(\d)", "REVEAL=$1@$2"),
    (r"DOUBLE~#\s*(?:IS|は)\s*(\d)", "REVEAL=$2@$1"),
    (r"CHANGE~#[,、\s]*(HIGH|LOW|H|L)", "CHANGE=$1$2"),
    (r"\bSHUFFLE", "SHUFFLE"),
    // Declaring DOUBLE gives no clue, and neither does a mention of a player, so both are dropped.
    (r"\bDOUBLE", ""),
    (r"<@\d+>", ""),
];

static PATTERNS: LazyLock<[Regex; FORMS.len()]> = LazyLock::new(|| {
    FORMS.map(|(form, _)| {
        let form = form.replace('#', r"(?:PLACE|左から|#)?\s*(\d)(?:桁目)?");
        Regex::new(&form.replace('~', r"\s*(?:=|→|->|:)\s*")).expect("the forms are well formed")
    })
});

/// Matches text that cannot be a name or a decoration beside a step, and so must be a mistyped
/// step.
static STEP_LIKE: LazyLock<Regex> = LazyLock::new(|| {
    let signs = r"[=→]|\b\d{3,5}\b|\dEAT|\dBITE|\b(?:HIGH&?LOW|SLASH|TARGET|CHANGE)\b";
    Regex::new(signs).expect("the pattern is well formed")
});

/// Parses the steps in the command's arguments. One step may be spread over several arguments, as
/// when a shell splits a pasted line. If the only argument is `-`, reads standard input instead.
pub fn read(words: &[String]) -> Result<Vec<Clue>> {
    if words != ["-"] {
        return scan(&words.join("\n"));
    }
    let mut bytes = Vec::new();
    io::stdin()
        .take(MAX_INPUT_BYTES + 1)
        .read_to_end(&mut bytes)
        .context("cannot read the steps")?;
    ensure!(
        bytes.len() as u64 <= MAX_INPUT_BYTES,
        "the steps are longer than {MAX_INPUT_BYTES} bytes"
    );
    scan(&encoding_rs::UTF_8.decode(&bytes).0)
}

/// Returns what the steps imply about the secret. The error names the first step that has the wrong
/// length or contradicts those before it.
pub fn knowledge_after(digits: Digits, steps: &[Clue]) -> Result<Knowledge> {
    (1..).zip(steps).try_fold(Knowledge::new(digits), |known, (number, &step): (usize, _)| {
        ensure!(
            step.suits(digits),
            "step {number}, {step}, does not belong to a game of {digits} digits; see --digits"
        );
        let known = known.learn(step);
        let context = if number > 1 { ", given the steps before it" } else { "" };
        ensure!(!known.candidates().is_empty(), "no secret fits step {number}, {step}{context}");
        Ok(known)
    })
}

/// Each way in which the bot words an item's clue in some language, with the clue. A longer wording
/// comes before any that it contains.
static WORDINGS: LazyLock<Vec<(String, Clue)>> = LazyLock::new(|| {
    let mut wordings = Vec::new();
    for &language in Language::VARIANTS {
        let loc = Localiser::new(language, Medium::Terminal);
        for clue in worded_clues() {
            let texts = [moves::announced(loc, MoveReport::Clue(clue)), moves::noted(loc, clue)];
            wordings.extend(texts.map(|text| (normalise(&text), clue)));
        }
    }
    wordings.sort_by_key(|(text, _)| Reverse(text.len()));
    wordings
});

/// The clues whose wording depends on the language.
fn worded_clues() -> impl Iterator<Item = Clue> {
    let absent = Digit::all().map(|digit| Clue::Target(digit, None));
    absent.chain(Digits::Five.places().flat_map(|place| {
        let digits = Digit::all()
            .flat_map(move |digit| [Clue::Target(digit, Some(place)), Clue::Reveal(digit, place)]);
        digits.chain([Class::High, Class::Low].map(|class| Clue::Change(place, class)))
    }))
}

/// Replaces each of the [`WORDINGS`] in a normalised line with its clue's notation.
fn in_notation(line: String) -> String {
    if !["TARGET", "DOUBLE", "CHANGE"].iter().any(|item| line.contains(item)) {
        return line;
    }
    WORDINGS.iter().fold(line, |line, (wording, clue)| match line.split_once(wording) {
        // A digit or a letter after the wording would make it another clue, or a mistyped one.
        Some((before, after)) if !after.starts_with(|next: char| next.is_ascii_alphanumeric()) => {
            format!("{before} {} {after}", clue.to_string().to_ascii_uppercase())
        }
        _ => line,
    })
}

fn normalise(line: &str) -> String {
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        'ー' | '−' | '‐' | '–' => '-',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    String::from_iter(strip_decoration(line).chars().map(narrow)).to_ascii_uppercase()
}

fn scan(text: &str) -> Result<Vec<Clue>> {
    let lines: Vec<_> = text.lines().collect();
    let text = Vec::from_iter(lines.iter().map(|line| in_notation(normalise(line)))).join("\n");
    let fault = |at: usize| {
        let line = lines[text[..at].matches('\n').count()].trim();
        format!("cannot read {:?} as a step", String::from_iter(line.chars().take(60)))
    };

    let span = |found: &Captures<'_>| found.get(0).expect("a match has a span").range();
    // Each pattern's next match is kept until the scan has passed its start. Searching afresh for
    // every step would read the rest of the text each time, for each form that does not occur.
    let mut upcoming = PATTERNS.each_ref().map(|pattern| pattern.captures(&text));
    let (mut clues, mut at) = (Vec::new(), 0);
    loop {
        for (pattern, found) in PATTERNS.iter().zip(&mut upcoming) {
            if found.as_ref().is_some_and(|found| span(found).start < at) {
                *found = pattern.captures_at(&text, at);
            }
        }
        let found = upcoming.iter().zip(FORMS);
        let found = found.filter_map(|(found, (_, notation))| Some((found.as_ref()?, notation)));
        let next = found.min_by_key(|(found, _)| span(found).start);
        let gap = at..next.as_ref().map_or(text.len(), |(found, _)| span(found).start);
        if let Some(stray) = stray(&text, gap) {
            bail!("{}: {}", fault(stray), "".parse::<Clue>().unwrap_err());
        }
        let Some((found, notation)) = next else { return Ok(clues) };
        let mut step = String::new();
        found.expand(notation, &mut step);
        if let Some((name, answer)) = step.split_once('=') {
            let answer = answer.replace("HIGH", "H").replace("LOW", "L").replace([' ', '\n'], "");
            step = format!("{name}={answer}");
        }
        if !step.is_empty() {
            clues.push(step.parse().with_context(|| fault(span(found).start))?);
        }
        at = span(found).end;
    }
}

/// Checks the `gap` between two steps. Returns the offset of the first line in it that has more
/// than a name, a row number or a decoration.
fn stray(text: &str, gap: std::ops::Range<usize>) -> Option<usize> {
    let mut at = gap.start;
    text[gap.clone()].split('\n').find_map(|piece| {
        let (start, end) = (at, at + piece.len());
        at = end + 1;
        let (follows, precedes) =
            (start == gap.start && start > 0, end == gap.end && end < text.len());
        let glued = follows && piece.starts_with(|c: char| c.is_ascii_alphanumeric());
        let decoration = piece.trim().len() <= 2 && piece.trim().parse::<u8>().is_ok()
            || !piece.contains(char::is_alphanumeric);
        // A pasted list of the items in hand, such as "Items: SHUFFLE", must not pass for a step.
        let listed =
            precedes && piece.trim_end().ends_with(':') && text[end..].starts_with("SHUFFLE");
        let fine =
            !glued && !listed && !STEP_LIKE.is_match(piece) && (follows || precedes || decoration);
        (!fine).then_some(start)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(text: &str) -> Result<String, String> {
        let clues = scan(text).map_err(|error| format!("{error:#}"))?;
        Ok(Vec::from_iter(clues.iter().map(Clue::to_string)).join(" "))
    }

    #[test]
    fn a_line_pasted_from_the_bot_is_read_in_every_language() {
        for &language in Language::VARIANTS {
            let loc = Localiser::new(language, Medium::Terminal);
            for clue in worded_clues().step_by(7) {
                let told = moves::announced(loc, MoveReport::Clue(clue));
                let pasted = format!("Aki: **{told}**\n{}", moves::noted(loc, clue));
                assert_eq!(scan(&pasted).ok(), Some(vec![clue; 2]), "{pasted}");
            }
        }
    }

    #[test]
    fn each_way_to_write_a_step_gives_the_same() {
        for (step, ways) in [
            (
                "012=0-1",
                "012=0E1B|012=0eat1bite|012\n→\n0EAT\n1BITE|０１２＝０ー１|012 0-1| 3. 012  0EAT 1BITE",
            ),
            (
                "012=0-1",
                "<@123456> **012 → 0EAT 1BITE** 🔥|@Aki99 012 → 0EAT 1BITE|1.\n012\n0EAT\n1BITE",
            ),
            ("highlow=HLH", "HIGH&LOW → HIGH LOW HIGH|  · HIGH&LOW: HLH|highlow=hlh"),
            ("slash=6", "You SLASH → 6|SLASH: 6\r\n"),
            (
                "target=3@2",
                "TARGET 3 → place 2|TARGET 3: place 2|TARGET 3 → 左から2桁目|TARGET 3: 2桁目",
            ),
            ("target=0@-", "TARGET 0 → absent|TARGET 0: なし"),
            (
                "reveal=5@2",
                "double\nDOUBLE → place 2 is 5|DOUBLE → 左から2桁目は 5|DOUBLE: 2桁目は5",
            ),
            ("shuffle", "Bot **SHUFFLE** 🛡️|  · their SHUFFLE|相手のSHUFFLE"),
            (
                "change=1H",
                "CHANGE → place 1, HIGH|their CHANGE: #1 HIGH|CHANGE → 左から1桁目、HIGH",
            ),
            (
                "slash=6 012=0-1 shuffle",
                "slash=6 012=0-1 shuffle|```\n  · SLASH: 6\n 1. 012  0EAT 1BITE\n\n  · their SHUFFLE\n```",
            ),
        ] {
            for way in ways.split('|').chain([step]) {
                assert_eq!(steps(way).as_deref(), Ok(step), "{way}");
            }
        }
    }

    #[test]
    fn what_is_no_step_is_quoted_and_never_skipped() {
        for wrong in [
            "sword",
            "011=0-1",
            "012=0E",
            "slash=67",
            "012",
            "highlow=HL",
            "012=0-1 345=1",
            "Items: SHUFFLE",
            "123456=0-1",
        ] {
            let error = steps(&format!("987=0-1\n{wrong}\n654=0-1")).unwrap_err();
            assert!(error.contains(&format!("{wrong:?}")) && error.contains("987=0-1"), "{error}");
        }
    }
}
