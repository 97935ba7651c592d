use std::collections::HashSet;
use std::fmt::Write;
use std::fs;

use super::*;

const SCOPES: [(Scope, &str); 5] = [
    (Scope::Browser, "The level list"),
    (Scope::Editor, "The editor"),
    (Scope::Game, "Playing"),
    (Scope::Review, "Comparing routes"),
    (Scope::Watch, "Watching the search"),
];

#[test]
fn no_key_or_name_means_two_things_on_one_screen() {
    for (scope, _) in SCOPES {
        let (mut keys, mut names) = (HashSet::new(), HashSet::new());
        for binding in scope.bindings() {
            assert!(binding.keys().all(|key| keys.insert(key)), "{binding:?}");
            assert!(
                binding.names().all(|name| names.insert(name)),
                "{binding:?}"
            );
        }
    }
}

#[test]
fn every_key_in_the_table_can_be_pressed() {
    for (scope, _) in SCOPES {
        for binding in scope.bindings() {
            for name in binding.keys() {
                let pressed = keys_in(crate::tui::tests::key_event(name));
                assert_eq!(scope.command_for(pressed[0]), Some(binding.command));
            }
        }
    }
}

fn key_tables() -> String {
    let mut page = String::from(
        "# Keys and commands\n\n\
         `?` shows these on each screen, and `:` finds a command by name. A command that asks for\n\
         something also takes it after its name, as in `:resize 30x20` or `:limit 40`.\n\n\
         This page is made from the command table by `UPDATE_DOCS=1 cargo test manual`.\n",
    );
    let code = |items: Vec<String>| {
        let quoted = items
            .iter()
            .map(|item| format!("`{}`", item.replace('|', "\\|")));
        quoted.collect::<Vec<_>>().join(", ")
    };
    for (scope, title) in SCOPES {
        write!(
            page,
            "\n## {title}\n\n| Keys | Command | Does |\n|---|---|---|\n"
        )
        .unwrap();
        for entry in GROUPS.iter().flat_map(|group| group.entries) {
            if entry.applies(scope) {
                let (keys, names) = (code(entry.key_sets()), code(entry.palette_names()));
                writeln!(page, "| {keys} | {names} | {} |", entry.help).unwrap();
            }
        }
    }
    page
}

#[test]
fn the_manual_lists_the_keys_that_there_are() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, key_tables()).unwrap();
    }
    let page = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(page == key_tables(), "run: UPDATE_DOCS=1 cargo test manual");
}
