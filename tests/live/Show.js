// A game for the tests of `run --watch` and the inspector. In a frame of 720x480 it shows three squares in a row, at
// 60, 180 and 300 pixels from the left and 60 from the top: a picture, one that a clip tints, and one with an effect.
const WORD = 'one';

const Counter = cc.Class({
    extends: cc.Component,
    properties: { frames: 0 },
    update() {
        this.frames++;
    },
});

const load = (path, type) => new Promise(resolve => cc.resources.load(path, type, (_, asset) => resolve(asset)));

async function show(scene) {
    const [picture, white, clip, effect] = await Promise.all([
        load('picture', cc.SpriteFrame), load('white', cc.SpriteFrame), load('tint', cc.AnimationClip), load('paint', cc.EffectAsset),
    ]);
    if (!scene.isValid) return;
    const sprites = [picture, white, white].map((spriteFrame, place) => {
        const node = Object.assign(new cc.Node(`方块 ${place}`), { x: 80 + place * 160, y: 560, parent: scene });
        return Object.assign(node.addComponent(cc.Sprite), { spriteFrame });
    });
    const animation = sprites[1].addComponent(cc.Animation), counter = sprites[0].addComponent(Counter), { node } = counter;
    animation.play(animation.addClip(clip).name);
    sprites[2].setMaterial(0, cc.Material.create(effect));
    node.on('touchend', () => console.log('touched'));
    cc.systemEvent.targetOff(globalThis);
    cc.systemEvent.on('keydown', ({ keyCode }) => {
        if (keyCode === cc.macro.KEY.n) cc.director.loadScene('Second');
        if (keyCode === cc.macro.KEY.s) console.log(`x ${node.x} width ${node.width}`);
        if (keyCode === cc.macro.KEY.f) console.log(counter.frames);
    }, globalThis);
    console.log(WORD, scene.children[0].name, globalThis.firstScene);
}

cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, scene => {
    globalThis.firstScene ??= scene.children[0].name;
    show(scene);
});
cc.game.on(cc.game.EVENT_HIDE, () => localStorage.setItem('hidden', 'saved'));
