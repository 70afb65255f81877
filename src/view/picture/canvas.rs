//! What all pictures share: colours, text that fits, and the drawing itself.

use std::{
    fmt::Display,
    sync::{Arc, LazyLock},
};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, fontdb},
};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

use crate::rules::Seat;

pub const BACKGROUND: &str = "#1c2030";
pub const INK: &str = "#e8eaf2";
pub const FAINT: &str = "#9aa3c0";
pub const GRID: &str = "#3c435c";

struct Font {
    family: &'static str,
    data: &'static [u8],
    face: FontRef<'static>,
}

/// A character is drawn in the first font that has it. The second font has kana, kanji and hangul.
static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    let family = "Droid Sans Fallback";
    let east = mupdf_fonts_droid::find_by_name(family, false, false).expect("the font is bundled");
    [("DejaVu Sans", dejavu::sans::bold()), (family, east.data)].map(|(family, data)| Font {
        family,
        data,
        face: FontRef::new(data).expect("the bundled font parses"),
    })
});

/// A seat's colour as `0xRRGGBB`: blue or orange, which colour-blind people can tell apart too.
pub fn seat_colour(seat: Seat) -> u32 {
    match seat {
        Seat::Host => 0x55_ACEE,
        Seat::Guest => 0xF4_900C,
    }
}

/// A seat's colour as SVG writes it.
pub fn paint(seat: Seat) -> String {
    format!("#{:06x}", seat_colour(seat))
}

/// Finds the font that has the character, and the character's width as a share of the font size.
fn glyph(character: char) -> Option<(&'static Font, f64)> {
    FONTS.iter().filter(|_| !character.is_control()).find_map(|font| {
        let metrics = font.face.glyph_metrics(Size::new(1.0), LocationRef::default());
        Some((font, metrics.advance_width(font.face.charmap().map(character)?)?.into()))
    })
}

/// Drops the characters that no font has, and those of no width, such as piled-up accents.
pub fn legible(text: &str) -> String {
    let shown =
        text.chars().filter(|&character| glyph(character).is_some_and(|(_, width)| width > 0.0));
    shown.collect::<String>().trim().into()
}

fn character_width(character: char, size: u8) -> f64 {
    glyph(character).map_or(0.0, |(_, width)| width * f64::from(size))
}

pub fn text_width(text: &str, size: u8) -> f64 {
    text.chars().map(|character| character_width(character, size)).sum()
}

/// Cuts the text short, with an ellipsis, if it would be wider than `max_width` at this font size.
pub fn fitted(text: &str, size: u8, max_width: f64) -> String {
    if text_width(text, size) <= max_width {
        return text.into();
    }
    let mut used = character_width('…', size);
    let kept = text.chars().take_while(|&character| {
        used += character_width(character, size);
        used <= max_width
    });
    kept.chain(['…']).collect()
}

/// An SVG text element. Each character is written as a numeric reference, so none can be markup.
pub fn text(x: f64, y: f64, size: u8, anchor: &str, fill: &str, words: impl Display) -> String {
    let words = words.to_string();
    let drawn =
        || words.chars().filter_map(|character| Some((glyph(character)?.0.family, character)));
    let characters =
        String::from_iter(drawn().map(|(_, character)| format!("&#{};", u32::from(character))));
    // A line that needs the second font is set wholly in that font, which has no bold weight, so an
    // outline thickens the letters.
    let east = drawn().map(|(family, _)| family).find(|&family| family != FONTS[0].family);
    let (family, outline) =
        east.map_or((FONTS[0].family, 0.0), |family| (family, f64::from(size) / 30.0));
    format!(
        r#"<text x="{x}" y="{y}" font-family="{family}" font-size="{size}" text-anchor="{anchor}" fill="{fill}" stroke="{fill}" stroke-width="{outline}">{characters}</text>"#
    )
}

pub fn svg(width: f64, height: f64, parts: &[String]) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="{}" font-weight="bold"><rect width="100%" height="100%" fill="{BACKGROUND}"/>{}</svg>"#,
        FONTS[0].family,
        parts.concat()
    )
}

/// Draws an SVG with an opaque background as a PNG. That takes a while, so call this on a thread that may block.
pub fn png(svg: &str) -> Option<Vec<u8>> {
    let font = usvg::FontdbResolver::new(|| {
        let mut fonts = fontdb::Database::new();
        for font in &*FONTS {
            // fontdb would skip the second font for its lack of a PostScript name.
            fonts.push_face_info(fontdb::FaceInfo {
                id: fontdb::ID::dummy(),
                source: fontdb::Source::Binary(Arc::new(font.data)),
                index: 0,
                families: vec![(font.family.into(), fontdb::Language::English_UnitedStates)],
                post_script_name: font.family.into(),
                style: fontdb::Style::Normal,
                weight: fontdb::Weight::BOLD,
                stretch: fontdb::Stretch::Normal,
                monospaced: false,
            });
        }
        fonts
    });
    let resolvers = usvg::Resolvers { font: &font, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &Default::default(), &resolvers).ok()?;
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    // The pixmap's own encoder would first copy it to undo its alpha, which a background makes needless.
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.width(), size.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().ok()?.write_image_data(pixels.data()).ok()?;
    Some(file)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;

    use super::*;
    use crate::{service::Language, view::message_sources};

    #[test]
    fn the_fonts_have_every_letter_of_every_language() {
        for &language in Language::VARIANTS {
            let letters = message_sources(language)
                .flat_map(str::chars)
                .filter(|letter| letter.is_alphabetic());
            let missing =
                BTreeSet::from_iter(letters).into_iter().filter(|&letter| glyph(letter).is_none());
            assert_eq!(String::from_iter(missing), "", "{language}");
        }
    }

    #[test]
    fn a_name_stays_text_and_within_its_width() {
        let hostile = legible("</text><b>&\u{202e}\u{0}e\u{301}\u{301} 亜紀\u{1F9CC}");
        assert_eq!(hostile, "</text><b>&e 亜紀");
        assert!(png(&svg(10.0, 10.0, &[text(0.0, 0.0, 9, "start", INK, hostile)])).is_some());
        assert_eq!(fitted("亜紀", 10, 20.0), "亜紀");
        assert_eq!(fitted("亜紀亜紀", 10, 35.0), "亜紀…");
    }
}
