//! Removing from the cache what has not been used for long.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const KEPT_FOR: Duration = DAY.saturating_mul(30);

/// Where a file system keeps no times of reading, what is in use is made again once in a while.
fn is_unused_for(path: &Path, span: Duration) -> bool {
    let last_use = path.metadata().and_then(|file| Ok(file.modified()?.max(file.accessed()?)));
    last_use.is_ok_and(|time| time.elapsed().is_ok_and(|idle| idle > span))
}

fn remove_unused(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix) && is_unused_for(&entry.path(), KEPT_FOR) {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn prune(scripts: &Path) -> io::Result<()> {
    let (stamp, web) = (scripts.with_file_name("pruned"), scripts.with_file_name("web"));
    if stamp.exists() && !is_unused_for(&stamp, DAY) {
        return Ok(());
    }
    File::create(stamp)?;
    remove_unused(scripts, "");
    // Whatever takes a runtime from the cache makes this file anew, and holds it while it builds one.
    let lock = File::open(web.join("lock"))?;
    lock.try_lock()?;
    remove_unused(&web, "runtime-");
    if is_unused_for(&web.join("lock"), KEPT_FOR) { fs::remove_dir_all(web.join("workspace")) } else { Ok(()) }
}

/// Looks through the cache, at most once a day. A failure costs only room on the disk, so it is not reported.
pub fn prune_cache() {
    nucifera_project::default_cache_dir().map(|scripts| prune(&scripts));
}
