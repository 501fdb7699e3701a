// The built site of our own game, played as a person would.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { gzipSync } = require('node:zlib');
const { build, expectColor, open } = require('./support.js');

/** What the engine's code weighs, with a little room. Lower it when the code shrinks; it may never pass 500 000. */
const CODE_BUDGET = 490_000;
const SUN = [255, 225, 144], SAND = [201, 124, 108], HEART = [255, 84, 112];

const site = build('games/coconut-catch');

async function play(t, options) {
    const page = await open(t, site, options);
    await page.waitForFunction(() => globalThis.cc?.find?.('Canvas/Stage') && cc.director.getTotalFrames() > 1);
    await page.evaluate(() => void (globalThis.game = cc.find('Canvas/Stage').getComponent('Game')));
    return page;
}

const crabPasses = (page, x) => page.waitForFunction(x => (globalThis.game.crab.node.x - x) * x > 0, x);

test('a click starts the game, and keys and the mouse steer', async t => {
    const page = await play(t);
    assert.equal(await page.evaluate(() => globalThis.game.state), 'title');
    await page.mouse.click(480, 340);
    await page.waitForFunction(() => globalThis.game.state === 'playing');
    // On a slow machine, the round would be lost meanwhile.
    await page.evaluate(() => void (globalThis.game.enabled = false));
    await expectColor(page, 576, 390, SUN);
    await expectColor(page, 914, 42, HEART);
    await page.keyboard.down('ArrowLeft');
    await crabPasses(page, -100);
    await page.keyboard.up('ArrowLeft');
    await page.mouse.move(800, 340);
    await page.mouse.down();
    await crabPasses(page, 100);
    assert.deepEqual(page.errors, []);
});

test('on a phone the game takes touches, fills a dense screen and follows a turn', async t => {
    const page = await play(t, { viewport: { width: 300, height: 500 }, deviceScaleFactor: 2, hasTouch: true });
    const canvasSize = () => page.evaluate(() => [document.querySelector('canvas').width, document.querySelector('canvas').height]);
    assert.deepEqual(await canvasSize(), [600, 1000]);
    await page.touchscreen.tap(150, 250);
    await page.waitForFunction(() => globalThis.game.state === 'playing');
    await page.setViewportSize({ width: 500, height: 300 });
    await page.waitForFunction(() => cc.winSize.width > cc.winSize.height);
    assert.deepEqual(await canvasSize(), [1000, 600]);
    await expectColor(page, 498, 298, SAND);
    assert.deepEqual(page.errors, []);
});

test('the picture comes back after the GL context is lost', async t => {
    const page = await play(t);
    await page.evaluate(async () => {
        const canvas = document.querySelector('canvas'), switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const next = name => new Promise(resolve => canvas.addEventListener(name, () => setTimeout(resolve, 100)));
        switcher.loseContext();
        await next('webglcontextlost');
        switcher.restoreContext();
        await next('webglcontextrestored');
    });
    await expectColor(page, 3, 638, SAND);
    assert.deepEqual(page.errors, []);
});

test('a device with a GPU is drawn to with instances, and SwiftShader with none', async t => {
    const page = await play(t);
    const drawsInstances = () => page.evaluate(() => new Promise(resolve => {
        Object.assign(WebGL2RenderingContext.prototype, { drawArrays: () => resolve(false), drawArraysInstanced: () => resolve(true) });
    }));
    assert.equal(await drawsInstances(), false);
    await page.addInitScript(() => {
        const { getParameter } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.getParameter = function (name) {
            return name === this.RENDERER ? 'A GPU' : getParameter.call(this, name);
        };
    });
    await page.reload();
    await expectColor(page, 3, 638, SAND);
    assert.equal(await drawsInstances(), true);
    assert.deepEqual(page.errors, []);
});

test('a browser with no WebGL shows the game all the same', async t => {
    const page = await play(t, { flags: ['--disable-3d-apis'], viewport: { width: 480, height: 320 } });
    assert.equal(await page.evaluate(() => cc.game.renderType === cc.game.RENDER_TYPE_CANVAS), true);
    await expectColor(page, 2, 319, SAND);
    assert.deepEqual(page.errors, []);
});

test('saves outlive a reload', async t => {
    const page = await play(t);
    await page.evaluate(() => cc.sys.localStorage.setItem('coconut-catch.best', 42));
    await page.reload();
    await page.waitForFunction(() => globalThis.cc?.find?.('Canvas/Stage')?.getComponent('Game').screens.best.string === 'BEST 42');
    assert.deepEqual(page.errors, []);
});

test('the code of the site is within its budget', t => {
    const code = fs.readdirSync(site).filter(name => /\.(wasm|js|html)$/.test(name));
    const size = code.reduce((sum, name) => sum + gzipSync(fs.readFileSync(path.join(site, name)), { level: 9 }).length, 0);
    t.diagnostic(`${size} bytes gzipped`);
    assert.ok(size <= CODE_BUDGET, `${size} bytes gzipped, in ${code}`);
});
