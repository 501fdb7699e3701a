// Where Spine's bones are under each way of inheriting, each constraint, curves, a mix and a second track.
const round = number => Math.round(number * 100) / 100 + 0;

async function spawn() {
    const data = await new Promise(done => cc.resources.load('arm', sp.SkeletonData, (error, asset) => done(asset)));
    const node = new cc.Node('arm');
    node.setPosition(480, 320);
    node.parent = cc.director.getScene();
    return Object.assign(node.addComponent(sp.Skeleton), { premultipliedAlpha: false, skeletonData: data });
}

module.exports = async function (t) {
    const skeleton = await spawn();
    const show = (label, names) => {
        for (const name of names.split(' ')) {
            const { a, b, c, d, worldX, worldY } = skeleton.findBone(name);
            // A path is followed to within a fraction of a pixel.
            const place = [worldX, worldY].map(name.startsWith('link') ? number => Math.round(number / 5) * 5 : round);
            console.log(label, name, ...[a, b, c, d].map(round), ...place);
        }
    };
    const all = 'body onlyTranslation noRotationOrReflection noScale noScaleOrReflection upper lower eye shadow echo link1 link2';
    await t.frames(1);
    show('rest', all);
    skeleton.setAnimation(0, 'wave', true);
    await t.frames(8);
    show('early', all);
    await t.frames(16);
    show('mirrored', all);
    await t.frames(10);
    skeleton.setMix('wave', 'nod', 0.21);
    skeleton.setAnimation(0, 'nod', false);
    await t.frames(6);
    show('mixing', 'body goal');
    await t.frames(30);
    show('mixed', 'body goal');
    skeleton.setAnimation(1, 'wave', true).alpha = 0.5;
    await t.frames(8);
    show('layered', 'body goal');
    skeleton.clearTracks();
    skeleton.findBone('goal').x = -80;
    await t.frames(2);
    show('by hand', 'body goal lower');
};
