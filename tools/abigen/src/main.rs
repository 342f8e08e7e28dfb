//! `abigen DIRECTORY` writes the contracts' ABIs there.

use std::{env, fs, io, path::Path, process::ExitCode};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [directory] = arguments.as_slice() else {
        eprintln!("usage: abigen DIRECTORY");
        return ExitCode::from(2);
    };
    let directory = Path::new(directory);
    if let Err(error) = write_all(directory) {
        eprintln!("cannot write the ABIs to {}: {error}", directory.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn write_all(directory: &Path) -> io::Result<()> {
    fs::create_dir_all(directory)?;
    for (name, text) in abigen::all_files() {
        let path = directory.join(name);
        // Tests that run meanwhile must never see an unchanged file half written.
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(path, text)?;
        }
    }
    Ok(())
}
