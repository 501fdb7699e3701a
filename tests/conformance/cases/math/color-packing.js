// A Color is four packed bytes: setters and statics clamp, but its constructor carries over.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));

    const { Color, color } = cc, c = color(250, 8, 33, 51);
    log('out of range', color(300, -5, 77.9, 400), 'packed', color(1, 2, 3, 4)._val, color(1, 2, 3).toRGBValue());
    log('hex', color('#ff800000'), color('#f80'), Color.fromHex(color(), 0x11223344));
    log('css', ...['rgb', '#rgb', '#rrggbbaa'].map(format => c.toCSS(format)));
    log('add', Color.add(color(), c, c), 'scale', Color.scale(color(), c, 0.5), 'premultiply', Color.premultiplyAlpha(color(), c));
    log('multiply', c.clone().multiply(color(128, 255, 255, 128)), 'array', Color.toArray([], color(51, 102, 0)).join(' '));
    log('hues', ...[0, 0.1, 0.45, 0.7, 0.9, 1].map(hue => color().fromHSV(hue, 0.75, 0.9)));
    log('equals a plain object', color(1, 2, 3).equals({ r: 1, g: 2, b: 3, a: 255 }));
};
