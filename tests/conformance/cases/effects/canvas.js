// Pixels go from a canvas to a texture, directly and by way of an image.
module.exports = async function (t) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 60, height: 40 }), context = canvas.getContext('2d');
    const block = context.createImageData(40, 20);
    block.data.forEach((_, at) => (block.data[at] = [255, 128, 0, 255][at % 4]));
    context.putImageData(block, -10, 0);
    console.log([...context.getImageData(29, 19, 2, 1).data].join(' '));

    const image = document.createElement('img');
    await new Promise(resolve => Object.assign(image, { onload: resolve, src: canvas.toDataURL() }));
    for (const [element, x] of [[canvas, 100], [image, 200]]) {
        const texture = Object.assign(new cc.Texture2D(), { packable: false });
        texture.initWithElement(element);
        const node = Object.assign(new cc.Node(), { x, y: 100, parent: cc.director.getScene() });
        node.addComponent(cc.Sprite).spriteFrame = new cc.SpriteFrame(texture);
        await t.frames(1);
        console.log(texture.width, texture.height, (await t.pixel(x - 15, 110)).join(' '), (await t.pixel(x - 15, 90)).join(' '));
    }
};
