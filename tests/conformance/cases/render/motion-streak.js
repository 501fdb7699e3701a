// A streak stays in the world, fades with age, runs its texture from tail to head, and ignores its node's colour.
module.exports = async function (t) {
    const scene = cc.director.getScene();
    const add = (type, props, parent = scene) => Object.assign(new cc.Node(), props, { parent }).addComponent(type);
    const texture = bytes => {
        const made = new cc.Texture2D();
        made.initWithData(new Uint8Array(bytes), cc.Texture2D.PixelFormat.RGBA8888, 2, 2);
        made.setFilters(cc.Texture2D.Filter.NEAREST, cc.Texture2D.Filter.NEAREST);
        made.packable = false;
        return made;
    };
    const look = async (label, ...spots) => {
        const seen = [];
        for (const [x, y] of spots) seen.push((await t.pixel(x, y)).slice(0, 3).map(v => Math.round(v / 32)).join(' '));
        console.log(label, seen.join(' | '));
    };
    const quarters = texture([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255]);

    const streak = add(cc.MotionStreak, { x: 50, y: 100, color: cc.Color.RED, opacity: 128 });
    Object.assign(streak, { texture: quarters, stroke: 40, fadeTime: 0.51 });
    for (let frame = 0; frame < 40; frame++) {
        streak.node.x += 10;
        await t.frames(1);
    }
    const spots = [[120, 110], [220, 110], [220, 90], [375, 110], [375, 90], [375, 130], [470, 110]];
    await look('moving', ...spots);
    await t.frames(8);
    await look('stopped', ...spots);
    streak.reset();
    await t.frames(1);
    await look('reset', ...spots);
};
