//! The source keeps to the order of modules in docs/architecture.md.

use std::path::Path;

/// The modules in the first column of the page's tables, from the top down, as paths below `src/`.
fn floors() -> Vec<String> {
    let page = include_str!("../../docs/architecture.md");
    let (tables, _) = page.split_once("## From listing to pixels").unwrap();
    let cells = tables
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split(" | ").next());
    let names = cells.flat_map(|cell| cell.split(", "));
    names
        .map(|name| name.trim_matches(['`', '/']).to_owned())
        .collect()
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let floors = floors();
    let mut wrong = Vec::new();
    for (index, floor) in floors.iter().enumerate() {
        let path = [source.join(floor), source.join(format!("{floor}.rs"))]
            .into_iter()
            .find(|path| path.exists());
        let lower = floors[index + 1..]
            .iter()
            .filter(|other| other.contains('/') == floor.contains('/'));
        let imports =
            Vec::from_iter(lower.map(|other| format!("crate::{}::", other.replace('/', "::"))));
        for file in walkdir::WalkDir::new(path.expect(floor))
            .into_iter()
            .flatten()
        {
            let is_test = file
                .path()
                .strip_prefix(&source)
                .unwrap()
                .to_string_lossy()
                .contains("tests");
            if file
                .path()
                .extension()
                .is_some_and(|extension| extension == "rs")
                && !is_test
            {
                let text = std::fs::read_to_string(file.path()).unwrap();
                let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
                let found = imports.iter().filter(|import| code.contains(*import));
                wrong.extend(found.map(|import| format!("{}: {import}", file.path().display())));
            }
        }
    }
    assert!(floors.len() > 15 && wrong.is_empty(), "{wrong:#?}");
}
