//! Lists the prelude's files, so that adding one needs no other change.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=prelude");
    // For `nucifera-site`, as the command carries these sources to build the web runtime.
    println!("cargo::metadata=folder={}", env::current_dir()?.display());
    let root = env::current_dir()?.join("prelude");
    let mut table = String::from("&[\n");
    for file in walkdir::WalkDir::new(&root).sort_by_file_name() {
        let path = file?.into_path();
        if let Some(name) = path.strip_prefix(&root).ok().filter(|name| name.extension() == Some("js".as_ref())) {
            let name = name.to_string_lossy().replace('\\', "/");
            table += &format!("    ({name:?}, include_str!({path:?})),\n");
        }
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("prelude.rs"), table + "]")
}
