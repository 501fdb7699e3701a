// The built-in grey material greys the tinted picture, and a component keeps its own variant of a material. Only Graphics' own softens lines.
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
    const sprite = (picture, props, parent) =>
        Object.assign(add(cc.Sprite, props, parent), { sizeMode: cc.Sprite.SizeMode.CUSTOM, spriteFrame: new cc.SpriteFrame(picture) });

    const shown = sprite(quarters, { x: 100, y: 100, width: 100, height: 100 }), spots = [[75, 125], [125, 125], [75, 75], [125, 75]];
    const grey = cc.Material.getBuiltinMaterial(cc.Material.BUILTIN_NAME.GRAY_SPRITE);
    console.log(grey.name, '|', shown.getMaterial(0).name, shown.getMaterials().length, shown.getMaterial(1));
    const variant = shown.setMaterial(0, grey);
    console.log(variant.name, variant instanceof cc.MaterialVariant, variant === shown.getMaterial(0), variant.material === grey);
    shown.node.color = cc.color(255, 128, 255);
    await t.frames(1);
    await look('grey', ...spots);
    shown.setMaterial(0, cc.MaterialVariant.createWithBuiltin('2d-sprite', shown));
    await t.frames(1);
    await look('plain', ...spots);

    const line = Object.assign(add(cc.Graphics), { strokeColor: cc.Color.WHITE, lineWidth: 2 });
    line.moveTo(0, 300);
    line.lineTo(200, 300);
    line.stroke();
    await t.frames(1);
    await look(line.getMaterial(0).name, [100, 300]);
    line.setMaterial(0, cc.Material.getBuiltinMaterial('2d-base'));
    await t.frames(1);
    await look('hard edges', [100, 300]);
};
