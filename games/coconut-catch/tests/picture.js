// The beach is drawn, and reaches the corners of a tall window and a wide one.
module.exports = async function (t) {
    const looksLike = async (what, x, y, expected) => {
        const pixel = await t.pixel(x, y);
        if (expected.some((channel, i) => Math.abs(channel - pixel[i]) > 24)) throw new Error(`${what} is ${pixel}, not near ${expected}`);
    };
    const canvas = cc.find('Canvas');
    const SAND = [201, 124, 108], HORIZON = [255, 205, 129];

    await t.tap(480, 300);
    await t.frames(2);
    await looksLike('the crab', 454, 72, [245, 80, 63]);
    await looksLike('the sun', 576, 250, [255, 225, 144]);
    await looksLike('the last heart', 914, 598, [255, 84, 112]);

    for (const [width, height] of [[400, 800], [1600, 500]]) {
        t.resize(width, height);
        await t.frames(3);
        const scale = cc.find('Canvas/Stage').scale;
        await looksLike(`the left corner at ${width}x${height}`, 3, 2 * scale, SAND);
        await looksLike(`the right corner at ${width}x${height}`, canvas.width - 3, 2 * scale, SAND);
        await looksLike(`the horizon at ${width}x${height}`, canvas.width - 3, 236 * scale, HORIZON);
    }
};
