// A path lasts until the first line after a fill or a stroke, and each of its lines is filled by itself.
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

    const g = add(cc.Graphics, { color: cc.Color.RED });
    Object.assign(g, { fillColor: cc.color(0, 0, 255, 128), strokeColor: cc.color(0, 255, 0, 128), lineWidth: 20 });
    const show = async (label, draw, ...spots) => {
        g.clear();
        draw();
        await t.frames(1);
        await look(label, ...spots);
    };
    await show('no hole', () => { g.rect(0, 0, 300, 300); g.rect(100, 100, 100, 100); g.fill(); }, [50, 50], [150, 150]);
    await show('new path', () => { g.fillRect(20, 20, 80, 80); g.rect(220, 20, 80, 80); g.stroke(); }, [60, 60], [15, 60], [215, 60]);
    await show('same path', () => { g.moveTo(0, 50); g.lineTo(100, 50); g.stroke(); g.lineTo(200, 50); g.stroke(); }, [50, 50], [150, 50]);
    await show('closes itself', () => { g.moveTo(50, 50); [[150, 50], [50, 150], [50, 50]].forEach(p => g.lineTo(...p)); g.stroke(); }, [44, 44], [55, 55]);
    await show('arc starts a line', () => { g.moveTo(200, 200); g.arc(200, 200, 100, 0, 1, true); g.stroke(); }, [250, 200], [296, 226]);
    for (const limit of [10, 2]) {
        await show(`miter limit ${limit}`, () => { g.miterLimit = limit; g.moveTo(50, 0); g.lineTo(100, 200); g.lineTo(150, 0); g.stroke(); }, [100, 215]);
    }
};
