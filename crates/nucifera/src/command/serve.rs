//! `nucifera run --web`.

use std::time::Duration;

use nucifera::{Change, CompiledProject, Config, Player, Result, Watch};
use nucifera_site::LiveSite;

use crate::say;

type Adjust<'a> = &'a dyn Fn(&mut Config);

fn pack(site: &LiveSite, compiled: &CompiledProject, scene: Option<&str>, adjust: Adjust) -> Result<()> {
    let project = compiled.project();
    let mut config = Player::config_of(project);
    adjust(&mut config);
    project.warnings().iter().for_each(|warning| say(format_args!("warning: {warning}")));
    site.replace((project, compiled.scripts()), &config, scene, compiled.source_pointer())
}

fn announce(site: &LiveSite) {
    say(format_args!("The game is at {}/ until you press Ctrl-C.", site.url()));
}

/// Serves the game as it is now.
pub fn once(compiled: &CompiledProject, scene: Option<&str>, adjust: Adjust, port: u16) -> Result<()> {
    let site = LiveSite::start(compiled.project().dialect(), port, false)?;
    pack(&site, compiled, scene, adjust)?;
    announce(&site);
    loop {
        std::thread::park();
    }
}

/// Serves the game, and has its pages follow its files.
pub fn watching(mut watch: Watch, scene: Option<&str>, adjust: Adjust, port: u16) -> Result<()> {
    let site = LiveSite::start(watch.project().dialect(), port, true)?;
    let follow = |watch: &mut Watch, change: Result<Change>| {
        let followed = change.and_then(|change| match change {
            Change::Assets { uuids, mends } => match site.swap(watch.project(), &uuids, mends)? {
                true => Ok(()),
                false => pack(&site, &watch.compile()?, scene, adjust),
            },
            Change::Scripts(compiled) => {
                site.replace_scripts(compiled.scripts(), compiled.source_pointer());
                Ok(())
            }
            Change::Project(compiled) => pack(&site, &compiled, scene, adjust),
        });
        if let Err(error) = &followed {
            say(format_args!("error: {error}"));
            site.show_error(error.to_string());
            watch.start_over_next_time();
        }
        followed.is_ok()
    };
    let first = watch.compile().map(Change::Project);
    follow(&mut watch, first);
    announce(&site);
    loop {
        if let Some(change) = watch.next(Duration::from_secs(3600))
            && follow(&mut watch, change)
        {
            say("Reloaded");
        }
    }
}
