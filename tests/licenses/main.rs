//! Checks the licences of the dependencies, and generates the text that `numeron licenses` prints.

mod files;
mod notices;
mod packages;
mod policy;

use std::{
    env, fs,
    process::{Command, Stdio},
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/cli/licenses/notices.txt");
const COMMAND: &str = "UPDATE_LICENSES=1 cargo test --test licenses -- --ignored";

#[test]
#[ignore = "downloads the crates of other platforms"]
fn every_dependency_has_an_accepted_licence() {
    let dependencies = packages::dependencies();
    let refusals = Vec::from_iter(dependencies.iter().filter_map(|one| policy::choose(one).err()));
    assert!(refusals.is_empty(), "{}", refusals.join("\n"));
}

#[test]
#[ignore = "downloads the crates of other platforms"]
fn the_notices_are_up_to_date() {
    let generated = notices::generate(&packages::linked());
    if env::var_os("UPDATE_LICENSES").is_some() {
        fs::write(PATH, &generated).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap();
    assert!(committed == generated, "{PATH} is stale. Rewrite it with `{COMMAND}`.");
}

fn licenses_command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_numeron"));
    command.arg("licenses").env_clear();
    command
}

#[test]
fn the_command_prints_the_notices_with_no_settings() {
    let output = licenses_command().output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed == fs::read_to_string(PATH).unwrap(), "the command does not print {PATH}");
    // The holders of the two fonts, of mimalloc, of parts of ring, and of CLDR.
    for holder in ["Bitstream", "Android Open Source", "Microsoft", "fiat-crypto", "Unicode, Inc."]
    {
        assert!(printed.contains(holder), "{holder} has no notice");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = licenses_command().stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
