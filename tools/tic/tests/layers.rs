//! The command's imports run one way.

use std::{fs, path::Path};

/// Each may import from those before it.
const LAYERS: [&str; 6] = ["text", "chain", "deployment", "signing", "ops", "commands"];

fn sources(dir: &Path) -> Vec<(String, String)> {
    let entries = fs::read_dir(dir)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| match path.is_dir() {
            true => sources(&path),
            false => vec![(
                path.display().to_string(),
                fs::read_to_string(path).unwrap(),
            )],
        })
        .collect()
}

#[test]
fn no_layer_imports_from_a_later_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/tic");
    for (position, layer) in LAYERS.iter().enumerate() {
        for (path, source) in sources(&root.join(layer)) {
            let imports = source.split("crate::").skip(1);
            let words = imports.flat_map(|rest| {
                rest.split(';')
                    .next()
                    .unwrap()
                    .split(|sign: char| !sign.is_alphanumeric() && sign != '_')
            });
            let later: Vec<_> = words
                .filter(|word| LAYERS[position + 1..].contains(word))
                .collect();
            assert!(later.is_empty(), "{path} imports {later:?}");
        }
    }
}
