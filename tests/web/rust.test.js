// A game that is written in Rust, built from the `main` that it has on the desktop.
const assert = require('node:assert/strict');
const { test } = require('node:test');
const sharp = require('sharp');
const { build, open } = require('./support.js');

const site = build('crates/nucifera', '--example', 'hello');

test('the coconut is drawn, and moves', async t => {
    const page = await open(t, site);
    const middles = new Set();
    for (let tries = 0; middles.size < 3 && tries < 100; tries++) {
        const row = await sharp(await page.screenshot({ clip: { x: 0, y: 320, width: 960, height: 1 } })).removeAlpha().raw().toBuffer();
        const brown = [...Array(960).keys()].filter(x => row[x * 3] > row[x * 3 + 2] + 30);
        if (brown.length > 20) middles.add((brown[0] + brown.at(-1)) / 2);
    }
    assert.equal(middles.size, 3);
    assert.ok([...middles].every(x => x > 460 && x < 700), `${[...middles]}`);
    assert.deepEqual(page.errors, []);
});
