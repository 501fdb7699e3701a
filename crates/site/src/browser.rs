//! Play tests on a site, in headless Chromium.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use nucifera_scene::asset::Image;
use nucifera_scene::platform::{Level, RenderType};
use nucifera_scene::{Error, Result};
use nucifera_script::PlayTest;
use serde_json::{Value as Json, json};

use crate::devtools::Chromium;

/// One run of a play test.
#[derive(Clone, Debug)]
pub struct Job {
    /// The test.
    pub test: PlayTest,
    /// The file of the scene to start with. A classic game has none.
    pub scene: Option<String>,
    /// What draws; by default the best that there is.
    pub renderer: Option<RenderType>,
    /// The size of the frame.
    pub size: [u32; 2],
    /// What `Math.random` starts from.
    pub seed: u32,
    /// How long a script may run without returning.
    pub patience: Duration,
    /// How long the whole test may take.
    pub timeout: Duration,
}

/// What a test gives out as it runs.
pub enum Said<'a> {
    /// A message.
    Log(Level, &'a str),
    /// A picture, after the JSON that says what it is for.
    Picture(&'a str, Image),
}

/// A site in a browser that can reach nothing else.
pub struct Browser {
    chromium: Chromium,
    url: String,
}

/// A tab with storage of its own.
struct Page {
    context: Json,
    session: String,
}

enum End {
    Verdict(Result<()>),
    Stalled,
}

fn pass_on(message: &[Json], listener: &mut dyn FnMut(Said) -> Result<()>) -> Result<()> {
    let number = |index: usize| message.get(index).and_then(Json::as_u64).unwrap_or_default();
    let text = |index: usize| message.get(index).and_then(Json::as_str).unwrap_or_default();
    listener(match text(0) {
        "picture" => {
            let pixels = BASE64_STANDARD.decode(text(4)).unwrap_or_default();
            Said::Picture(text(1), Image::new(number(2) as u32, number(3) as u32, pixels)?)
        }
        _ => Said::Log([Level::Output, Level::Info, Level::Warning, Level::Error][number(1) as usize % 4], text(2)),
    })
}

impl Browser {
    /// Starts a browser for the site that a [`Server`](crate::Server) has at an address.
    ///
    /// # Errors
    ///
    /// If there is no Chromium, or it does not start.
    pub fn start(url: &str) -> Result<Self> {
        Ok(Self { chromium: Chromium::start(url)?, url: url.into() })
    }

    fn open(&mut self, job: &Job, is_debugged: bool) -> Result<Page> {
        let browser = &mut self.chromium;
        let context = browser.ask(None, "Target.createBrowserContext", json!({}))?;
        let target = json!({ "url": "about:blank", "browserContextId": context["browserContextId"] });
        let target = browser.ask(None, "Target.createTarget", target)?;
        let session =
            browser.ask(None, "Target.attachToTarget", json!({ "targetId": target["targetId"], "flatten": true }))?;
        let session = session["sessionId"].as_str().unwrap_or_default().to_owned();
        let Job { test: PlayTest { file, source, environment }, scene, renderer, size: [width, height], seed, .. } =
            job;
        let job = json!({
            "file": file,
            "source": source,
            "environment": environment,
            "scene": scene,
            "renderType": renderer.map(|renderer| renderer as i32),
            "width": width,
            "height": height,
            "seed": seed,
        });
        let steps = [
            ("Page.enable", json!({})),
            ("Inspector.enable", json!({})),
            (if is_debugged { "Debugger.enable" } else { "Debugger.disable" }, json!({})),
            ("Runtime.enable", json!({})),
            ("Runtime.addBinding", json!({ "name": "__nuciferaAnswer" })),
            ("Emulation.setTimezoneOverride", json!({ "timezoneId": "UTC" })),
            (
                "Page.addScriptToEvaluateOnNewDocument",
                json!({ "source": format!("window.__nuciferaJob = {}", json!(job.to_string())) }),
            ),
            ("Page.navigate", json!({ "url": self.url })),
        ];
        steps
            .into_iter()
            .try_for_each(|(method, parameters)| browser.ask(Some(&session), method, parameters).map(drop))?;
        Ok(Page { context, session })
    }

    /// Follows a page until its test ends. Every second it asks the page something, which a page that is stuck in a
    /// script cannot answer. `scripts` is given the address of each script, if the debugger is on.
    fn follow(
        &mut self,
        (page, job): (&Page, &Job),
        listener: &mut dyn FnMut(Said) -> Result<()>,
        scripts: &mut HashMap<String, String>,
    ) -> Result<End> {
        let (deadline, mut asked, mut answered_at) = (Instant::now().checked_add(job.timeout), None, Instant::now());
        loop {
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Err(Error::Script("the scripts were stopped, as their time was up".into()));
            } else if answered_at.elapsed() > job.patience {
                return Ok(End::Stalled);
            } else if asked.is_none() && answered_at.elapsed() > Duration::from_secs(1) {
                asked =
                    Some(self.chromium.send(Some(&page.session), "Runtime.evaluate", json!({ "expression": "0" }))?);
            }
            let message = self.chromium.next(Instant::now() + Duration::from_millis(200))?.unwrap_or_default();
            let (details, text) = (&message["params"], |json: &Json| json.as_str().unwrap_or_default().to_owned());
            match message["method"].as_str().filter(|_| message["sessionId"] == *page.session) {
                Some("Runtime.bindingCalled") => {
                    let said: Vec<Json> = serde_json::from_str(&text(&details["payload"])).unwrap_or_default();
                    match &said[..] {
                        [kind, Json::Null] if kind == "finish" => return Ok(End::Verdict(Ok(()))),
                        [kind, cause] if kind == "finish" => return Ok(End::Verdict(Err(Error::Script(text(cause))))),
                        _ => pass_on(&said, listener)?,
                    }
                }
                Some("Page.javascriptDialogOpening") => {
                    listener(Said::Log(Level::Info, &text(&details["message"])))?;
                    self.chromium.send(
                        Some(&page.session),
                        "Page.handleJavaScriptDialog",
                        json!({ "accept": true }),
                    )?;
                }
                Some("Debugger.scriptParsed") => _ = scripts.insert(text(&details["scriptId"]), text(&details["url"])),
                Some("Page.frameRequestedNavigation") => {
                    return Err(Error::Script(format!("the game left its page for {}", text(&details["url"]))));
                }
                Some("Inspector.targetCrashed") => return Err(Error::Platform("the page crashed".into())),
                _ if asked.is_some_and(|asked| message["id"] == asked) => (asked, answered_at) = (None, Instant::now()),
                _ => {}
            }
        }
    }

    /// The debugger slows the engine, and cannot be started in a page that is stuck. But a play test does the same
    /// each time, so it is run again under the debugger to see where it sticks.
    fn find_stall(&mut self, job: &Job) -> Result<String> {
        let (page, mut scripts, mut frames) = (self.open(job, true)?, HashMap::new(), String::new());
        if let End::Stalled = self.follow((&page, job), &mut |_| Ok(()), &mut scripts)? {
            self.chromium.send(Some(&page.session), "Debugger.pause", json!({}))?;
            let until = Instant::now() + job.patience;
            let mut events = std::iter::from_fn(|| self.chromium.next(until).ok().flatten());
            let paused = events.find(|event| event["method"] == "Debugger.paused").unwrap_or_default();
            for frame in paused["params"]["callFrames"].as_array().into_iter().flatten().take(10) {
                let (place, name) = (&frame["location"], frame["functionName"].as_str().unwrap_or_default());
                let [line, column] =
                    ["lineNumber", "columnNumber"].map(|key| place[key].as_u64().unwrap_or_default() + 1);
                let file = scripts.get(place["scriptId"].as_str().unwrap_or_default());
                if let Some(file) = file.filter(|file| !file.is_empty() && !file.contains("://")) {
                    frames += &format!("\n    at {name} ({}:{line}:{column})", file.replace("%20", " "));
                }
            }
        }
        self.chromium.ask(None, "Target.disposeBrowserContext", page.context)?;
        Ok(frames)
    }

    /// Runs a play test in a fresh page.
    ///
    /// # Errors
    ///
    /// If the test fails, or `listener` does.
    pub fn test(&mut self, job: &Job, listener: &mut dyn FnMut(Said) -> Result<()>) -> Result<()> {
        let page = self.open(job, false)?;
        let end = self.follow((&page, job), listener, &mut HashMap::new());
        self.chromium.ask(None, "Target.disposeBrowserContext", page.context)?;
        match end? {
            End::Verdict(verdict) => verdict,
            End::Stalled => {
                let (seconds, frames) = (job.patience.as_secs_f64(), self.find_stall(job)?);
                Err(Error::Script(format!("a script was stopped, as it had not returned after {seconds} s{frames}")))
            }
        }
    }
}
