//! Running, loading and stacking scenes.

use super::{Director, Transition};
use crate::asset::{AnyAsset, SceneAsset, names_scene};
use crate::class::Value;
use crate::event::{self, Emitter};
use crate::{Error, Game, NodeId, Result};

type Step = Box<dyn FnOnce(&mut Game)>;

/// A scene to run, with what to call around its launch. A scene's handle converts to one.
pub struct Launch {
    scene: NodeId,
    before: Option<Step>,
    after: Option<Step>,
    transition: Option<(f64, Transition)>,
}

impl From<NodeId> for Launch {
    fn from(scene: NodeId) -> Self {
        Self { scene, before: None, after: None, transition: None }
    }
}

impl Launch {
    /// Has the old scene give way to the new one over some seconds. Both run meanwhile, and hear no input. The new one is
    /// launched at the start, and the old one goes at the [end](event::AFTER_TRANSITION), or as soon as a third is
    /// launched. It needs [`HAS_OLDER_DIALECTS`](crate::HAS_OLDER_DIALECTS).
    pub fn transition(self, seconds: f64, transition: Transition) -> Self {
        Self { transition: Some((seconds, transition)), ..self }
    }

    /// Calls back once the old scene is gone or its transition is about to start, before the new one's components are
    /// loaded.
    pub fn before(self, callback: impl FnOnce(&mut Game) + 'static) -> Self {
        Self { before: Some(Box::new(callback)), ..self }
    }

    /// Calls back once the new scene's components are loaded and enabled.
    pub fn after(self, callback: impl FnOnce(&mut Game) + 'static) -> Self {
        Self { after: Some(Box::new(callback)), ..self }
    }
}

pub(super) enum Switch {
    Replace(Launch),
    Push(Launch),
    Pop,
    PopToRoot,
}

impl Director<'_> {
    /// Replaces the running scene during the next frame, or later in this one.
    pub fn run_scene(&mut self, launch: impl Into<Launch>) {
        self.request(launch.into(), Switch::Replace);
    }

    /// Replaces the running scene now. The old one is destroyed before the new one's components are loaded.
    pub fn run_scene_immediate(&mut self, launch: impl Into<Launch>) {
        self.0.launch(launch.into(), false);
    }

    /// Like [`run_scene`](Self::run_scene), but the old scene is only deactivated, to go on after
    /// [`pop_scene`](Self::pop_scene).
    pub fn push_scene(&mut self, launch: impl Into<Launch>) {
        self.request(launch.into(), Switch::Push);
    }

    /// Destroys the running scene and goes back to the one under it. With none there, it [ends](Self::end) all.
    pub fn pop_scene(&mut self) {
        self.0.director.switches.push(Switch::Pop);
    }

    /// Destroys every scene but the one at the bottom of the stack, and goes back to that.
    pub fn pop_to_root_scene(&mut self) {
        self.0.director.switches.push(Switch::PopToRoot);
    }

    fn request(&mut self, launch: Launch, switch: fn(Launch) -> Switch) {
        let is_replaced =
            |last: &mut Switch| matches!(last, Switch::Replace(_)) && self.0.rules.scenes_outlive_their_run;
        if crate::HAS_OLDER_DIALECTS
            && let Some(Switch::Replace(last)) = self.0.director.switches.pop_if(is_replaced)
        {
            self.0.part_with(last.scene, false);
        }
        self.0.pin(launch.scene);
        self.0.director.switches.push(switch(launch));
    }

    /// Loads a scene by any tail of its path, and runs it between two frames once all that it needs is there. If it
    /// is being preloaded, that is when the preload ends. `on_launched` is given the scene, or why it did not load.
    ///
    /// # Errors
    ///
    /// If there is no such scene, or another is still being loaded. Nothing is called back then.
    pub fn load_scene(
        &mut self,
        name: &str,
        on_launched: impl FnOnce(&mut Game, Result<NodeId>) + 'static,
    ) -> Result<()> {
        self.load_scene_with(name, |_| {}, on_launched)
    }

    /// Like [`load_scene`](Self::load_scene), also calling back once the old scene is gone.
    ///
    /// # Errors
    ///
    /// As for [`load_scene`](Self::load_scene).
    pub fn load_scene_with(
        &mut self,
        name: &str,
        on_unloaded: impl FnOnce(&mut Game) + 'static,
        on_launched: impl FnOnce(&mut Game, Result<NodeId>) + 'static,
    ) -> Result<()> {
        let game = &mut *self.0;
        if let Some(other) = &game.director.loading {
            return Err(Error::Refused(format!("the scene {name} cannot be loaded while {other} is loading")));
        }
        let uuid = game.scene_uuid(name)?;
        game.director.loading = Some(name.into());
        game.emit(Emitter::Director, event::BEFORE_SCENE_LOADING, &[Value::Text(name.into())]);
        let launch = move |game: &mut Game, loaded: Result<Vec<AnyAsset>>| {
            game.director.loading = None;
            match loaded.and_then(|assets| game.build_scene(&assets[0])) {
                Ok(scene) => {
                    let launch = Launch::from(scene).before(on_unloaded);
                    game.launch(launch.after(move |game| on_launched(game, Ok(scene))), false);
                }
                Err(error) => on_launched(game, Err(error)),
            }
        };
        game.load_assets(&[&uuid], |_, _, _| {}, launch);
        Ok(())
    }

    /// Loads all that a scene needs, without running it. `on_progress` is given how many files are done, and how
    /// many are known of so far.
    ///
    /// # Errors
    ///
    /// If there is no such scene. Nothing is called back then.
    pub fn preload_scene(
        &mut self,
        name: &str,
        on_progress: impl Fn(&mut Game, usize, usize) + 'static,
        on_loaded: impl FnOnce(&mut Game, Result<AnyAsset>) + 'static,
    ) -> Result<()> {
        let uuid = self.0.scene_uuid(name)?;
        self.0.load_assets(&[&uuid], on_progress, |game, loaded| on_loaded(game, loaded.map(|mut all| all.remove(0))));
        Ok(())
    }
}

impl Game {
    fn scene_uuid(&self, name: &str) -> Result<String> {
        let file = self.config.scenes.iter().find(|file| names_scene(name, file));
        let entry = file.and_then(|file| self.assets().iter().find(|entry| entry.file == *file));
        entry.map(|entry| entry.uuid.clone()).ok_or_else(|| Error::Refused(format!("there is no scene called {name}")))
    }

    /// Makes the nodes of a loaded scene, ready to be run.
    ///
    /// # Errors
    ///
    /// If the asset is no scene, or its file is malformed.
    pub fn build_scene(&mut self, asset: &AnyAsset) -> Result<NodeId> {
        let scene =
            asset.downcast::<SceneAsset>().ok_or_else(|| Error::Refused(format!("{asset:?} is not a scene")))?;
        let document = scene.get().document.clone();
        let root = self.read_tree(&document, "scene")?;
        self.director.built = Some((root, document.file.clone()));
        if document.records.iter().any(|record| record["autoReleaseAssets"] == true) {
            self.note_passing_scene(root, asset);
        }
        Ok(root)
    }

    pub(super) fn switch_scenes(&mut self) {
        for switch in std::mem::take(&mut self.director.switches) {
            self.end_transition();
            match switch {
                Switch::Replace(launch) => self.launch(launch, false),
                Switch::Push(launch) => self.launch(launch, true),
                Switch::Pop => match self.director.stack.pop() {
                    Some(scene) => self.launch(scene.into(), false),
                    None => self.director.wants_purge = true,
                },
                Switch::PopToRoot => {
                    let mut stack = std::mem::take(&mut self.director.stack).into_iter();
                    let Some(root) = stack.next() else { continue };
                    stack.rev().for_each(|scene| self.part_with(scene, false));
                    self.launch(root.into(), false);
                }
            }
        }
    }

    pub(super) fn doom(&mut self, node: NodeId) {
        if let Some(mut node) = self.node_mut(node) {
            node.destroy();
        }
    }

    fn launch(&mut self, Launch { scene, before, after, transition }: Launch, keeps_old: bool) {
        self.end_transition();
        let is_fit = self.node(scene).is_some_and(|node| node.is_scene() && !node.is_doomed());
        if !is_fit || self.director.scene == Some(scene) {
            return self.warn("only a living scene that is not running yet can be run");
        }
        self.director.stack.retain(|&stacked| stacked != scene);
        self.pin(scene);
        if crate::HAS_OLDER_DIALECTS && self.rules.persistent_nodes_wait_outside {
            self.detach_persistent_nodes();
        } else {
            self.carry_persistent_nodes(scene);
        }
        let transition = transition.filter(|_| crate::HAS_OLDER_DIALECTS);
        if transition.is_none() {
            self.leave_scene(keeps_old);
        }
        if !keeps_old {
            self.release_passing_assets(scene);
        }
        if let Some(before) = before {
            before(self);
        }
        self.emit(Emitter::Director, event::BEFORE_SCENE_LAUNCH, &[Value::Node(scene)]);
        // Those callbacks may have run yet another scene.
        self.carry_persistent_nodes(scene);
        self.end_transition();
        if let Some((how, old)) = transition.zip(self.director.scene).filter(|_| self.node(scene).is_some()) {
            self.begin_transition([old, scene], how, keeps_old);
        } else {
            self.leave_scene(keeps_old);
            self.director.scene = self.node(scene).map(|_| scene);
        }
        self.drawing.reorder_all();
        self.refresh_activity(scene);
        if self.rules.launch_resumes {
            self.resume();
        }
        if let Some(after) = after {
            after(self);
        }
        self.emit(Emitter::Director, event::AFTER_SCENE_LAUNCH, &[Value::Node(scene)]);
    }

    pub(super) fn part_with(&mut self, scene: NodeId, keeps_it: bool) {
        if keeps_it {
            self.director.stack.push(scene);
        } else if crate::HAS_OLDER_DIALECTS && self.rules.scenes_outlive_their_run {
            crate::node::Node { game: self, id: scene }.set_pinned(false);
        } else {
            self.doom(scene);
        }
    }

    fn leave_scene(&mut self, keeps_it: bool) {
        let Some(old) = self.director.scene else { return };
        self.part_with(old, keeps_it);
        self.director.scene = None;
        self.refresh_activity(old);
        self.destroy_doomed();
    }

    pub(super) fn drop_scenes(&mut self) {
        self.end_transition();
        let waiting = std::mem::take(&mut self.director.switches).into_iter().filter_map(|switch| match switch {
            Switch::Replace(launch) | Switch::Push(launch) => Some(launch.scene),
            Switch::Pop | Switch::PopToRoot => None,
        });
        for node in waiting.chain(std::mem::take(&mut self.director.stack)).chain(self.persistent.clone()) {
            self.doom(node);
        }
        self.leave_scene(false);
        self.destroy_doomed();
    }
}
