// Starts cocos2d-html5 and a classic game as the game's own page does.
(function (reference) {
    'use strict';

    const { loadScript, t } = reference;
    /** The loading screen waits on the game's clock. */
    const MOST_LOADING_FRAMES = 3600;

    Object.assign(reference, {
        viewport: () => cc.view.getViewPortRect(),
        frameRate: () => cc.game.config.frameRate,
        managers: () => cc,
        centreOf: node => node.convertToWorldSpace(cc.p(node.width / 2, node.height / 2)),
    });

    /** Sounds load as nothing, and play as nothing. */
    function silence() {
        cc.loader.register(['mp3', 'ogg', 'wav', 'mp4', 'm4a'], { load: (realUrl, url, resource, done) => done(null, {}) });
        Object.assign(cc.audioEngine, { playMusic() {}, playEffect: () => null });
    }

    /** The engine subtracts two readings of a clock of whole milliseconds. Give it the exact quotient. */
    function makeDeltaTimeExact() {
        cc.director.calculateDeltaTime = function () {
            this._deltaTime = 1 / reference.frameRate();
        };
    }

    function keepParticlesOffRandom() {
        const particles = cc.ParticleSystem.prototype, { update } = particles;
        particles.update = function (dt) {
            reference.withOwnRandom(() => update.call(this, dt));
        };
    }

    /** The canvas is as large as the frame, so that pictures compare whatever the game's proportions are. */
    function fillFrame() {
        const { ResolutionPolicy: Policy, ContainerStrategy, ContentStrategy, view } = cc, { setResolutionPolicy } = view;
        view.setResolutionPolicy = policy => {
            const name = Object.keys(ContentStrategy).find(key => Policy[key] === policy);
            setResolutionPolicy.call(view, name ? new Policy(ContainerStrategy.EQUAL_TO_FRAME, ContentStrategy[name]) : policy);
        };
    }

    reference.launch = async ({ manifest, seed, width, height }) => {
        localStorage.clear();
        reference.setFrameSize(width, height);
        Object.assign(document.getElementById(manifest.id), { width, height });
        document.ccConfig = manifest;
        for (const source of manifest.inlineScripts) (0, eval)(source);
        // The engine draws numbers for its ids as it loads. Keep those out of the game's sequence.
        const { random } = Math;
        Math.random = () => (reference.calledByEngine() ? 0.5 : random());
        reference.seedRandom(seed);
        await loadScript('engine/CCBoot.js');
        let hasStarted = false;
        const { run } = cc.game;
        cc.game.run = (...args) => {
            const onStart = args.find(arg => typeof arg === 'function') ?? cc.game.onStart;
            cc.game.onStart = () => {
                [silence, makeDeltaTimeExact, keepParticlesOffRandom, fillFrame].forEach(adapt => adapt());
                Math.random = random;
                hasStarted = true;
                onStart.call(cc.game);
            };
            run.call(cc.game);
        };
        await loadScript('main.js');
        while (!hasStarted) {
            await reference.settle();
            await reference.advanceClock(manifest.frameRate ?? 60);
        }
        await t.until(() => cc.director.getRunningScene() && !(cc.director.getRunningScene() instanceof cc.LoaderScene), MOST_LOADING_FRAMES);
    };
})(__reference);
