//! The type declarations are those of the class table and of the running `cc`. `REDRAW=1` generates them anew.

use std::process::Command;

use nucifera::class::{Class, Family, Kind, Type};
use nucifera::{Game, Player};
use serde_json::{Value, json};

use crate::support::{Scratch, finish, nucifera, repository, tsc};

fn describe_type(of: Type) -> Value {
    match of {
        Type::Optional(&inner) => json!({ "optional": describe_type(inner) }),
        Type::List(&item) => json!({ "list": describe_type(item) }),
        Type::Enum(members) => json!({ "enum": members }),
        Type::Function => json!("Function"),
        Type::Plain(Kind::List(&item)) => json!({ "list": describe_type(Type::Plain(item)) }),
        Type::Plain(Kind::Asset(class)) => json!({ "class": class }),
        Type::Plain(kind) => json!(format!("{kind:?}")),
    }
}

fn describe_class(class: &Class) -> Value {
    let properties = class.properties.iter().map(|property| {
        json!({ "name": property.name, "type": describe_type(property.types.0[0]), "isWritable": property.is_writable() })
    });
    let methods = class.methods.iter().map(|method| {
        let types: Vec<_> = method.types.0[method.takes_this.into()..].iter().copied().map(describe_type).collect();
        json!({ "name": method.name, "types": types, "isStatic": !method.takes_this && class.family != Family::Service })
    });
    json!({ "name": *class.name, "properties": properties.collect::<Value>(), "methods": methods.collect::<Value>() })
}

#[test]
fn the_declarations_agree_with_the_engine() {
    let (mut player, scratch) = (Player::new(Game::new("Types")), Scratch::with(&[]));
    let table: Value = player.game().classes().iter().map(|(_, class)| describe_class(class)).collect();
    scratch.write("table.json", table.to_string());
    let probe = nucifera(&[&"test", &scratch.path, &repository("tests/types/probe.js")]);
    scratch.write("probe.json", &probe.expect(0, &[]).stdout);

    let mut node = Command::new("node");
    node.current_dir(&scratch.path).arg(repository("tests/types/main.mjs")).args(["table.json", "probe.json"]);
    let outcome = finish(&mut node);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
}

#[test]
fn the_declarations_take_right_use_and_refuse_wrong() {
    let project = Scratch::with(&[("usage.ts", include_str!("../../../../tests/types/usage.ts"))]);
    project.run(&["types"]).expect(0, &["nucifera.d.ts"]);
    let flags = "--noEmit --strict --experimentalDecorators --lib es2015 nucifera.d.ts usage.ts";
    tsc(&project.path, &flags.split(' ').collect::<Vec<_>>()).expect(0, &[]);
}

#[test]
fn the_command_replaces_only_its_own_file() {
    let project = Scratch::with(&[("creator.d.ts", "")]);
    let read = || std::fs::read_to_string(project.path.join("nucifera.d.ts")).unwrap();
    project.run(&["types"]).expect(0, &["creator.d.ts declares `cc` too"]);
    let whole = read();
    project.write("nucifera.d.ts", whole.lines().next().unwrap());
    project.run(&["types"]).expect(0, &[]);
    assert!(read() == whole);

    project.write("nucifera.d.ts", "// Mine.");
    project.run(&["types"]).expect(2, &["nucifera did not write this file"]);
    assert_eq!(read(), "// Mine.");
}
