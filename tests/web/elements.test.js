// Videos, web views and files from a URL, all from the test's own server.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const sharp = require('sharp');
const { build, expectColor, open } = require('./support.js');

const site = build('tests/web/elements');
const BLACK = [0, 0, 0], WHITE = [255, 255, 255];

async function play(t) {
    const page = await open(t, site, { flags: ['--autoplay-policy=no-user-gesture-required'] });
    await page.waitForFunction(() => globalThis.cc?.director?.getScene() && cc.director.getTotalFrames() > 1);
    return page;
}

const hears = (page, name) => page.waitForFunction(name => globalThis.heard.includes(name), name);

test('a video plays in its node\'s box, follows it and goes with it', async t => {
    const page = await play(t);
    await page.evaluate(() => cc.resources.load('white', (_, clip) => {
        globalThis.video = globalThis.addBox('video', 200, ['meta-loaded', 'ready-to-play', 'playing', 'paused', 'completed', 'clicked']);
        Object.assign(globalThis.video, { clip, resourceType: cc.VideoPlayer.ResourceType.LOCAL, keepAspectRatio: false }).play();
    }));
    await hears(page, 'completed');
    assert.deepEqual(await page.locator('video').boundingBox().then(box => Object.values(box).map(Math.round)), [100, 150, 200, 100]);
    await expectColor(page, 105, 155, WHITE);
    await page.mouse.click(200, 200);
    await hears(page, 'clicked');
    assert.deepEqual(await page.evaluate(() => [globalThis.heard, globalThis.video.getDuration(), globalThis.video.isPlaying()]),
        [['meta-loaded', 'ready-to-play', 'playing', 'completed', 'clicked'], 1, false]);
    await page.evaluate(() => void (globalThis.video.node.angle = 90));
    await expectColor(page, 200, 110, WHITE);
    await expectColor(page, 105, 155, BLACK);
    await page.evaluate(() => void globalThis.video.node.destroy());
    await page.locator('video').waitFor({ state: 'detached' });
    assert.deepEqual(page.errors, []);
});

test('a web view shows a page, and refuses a URL that is a script', async t => {
    fs.writeFileSync(path.join(site, 'blue.html'), '<body style="background:#00f">');
    const page = await play(t);
    await page.evaluate(() => void Object.assign(globalThis.view = globalThis.addBox('page', 500, ['loading', 'loaded', 'error']), { url: 'blue.html' }));
    await hears(page, 'loaded');
    await expectColor(page, 500, 200, [0, 0, 255]);
    await page.evaluate(() => globalThis.view.evaluateJS('document.body.style.background = "#f00"'));
    await expectColor(page, 500, 200, [255, 0, 0]);
    await page.evaluate(() => void (globalThis.view.url = 'javascript:parent.heard.push("script")'));
    await hears(page, 'error');
    await page.evaluate(() => void (globalThis.view.node.active = false));
    await expectColor(page, 500, 200, BLACK);
    assert.deepEqual(await page.evaluate(() => globalThis.heard), ['loading', 'loaded', 'loading', 'error']);
});

test('images, sounds, JSON and text load from URLs, and what is missing or broken fails by name', async t => {
    await sharp({ create: { width: 30, height: 20, channels: 3, background: '#ff8000' } }).toFile(path.join(site, 'orange.png'));
    fs.copyFileSync(path.join(__dirname, '../../crates/desktop/tests/sounds/tone.ogg'), path.join(site, 'tone.ogg'));
    for (const name of ['a.json', 'a.txt', 'broken.png']) fs.writeFileSync(path.join(site, name), '["椰"]');
    const page = await play(t);
    const [missing, broken, ...loaded] = await page.evaluate(async () => {
        const [texture, sound, json, text, ...failures] = await Promise.all(['orange.png', 'tone.ogg', 'a.json', 'a.txt', 'no.png', 'broken.png'].map(globalThis.remote));
        Object.assign(new cc.Node(), { x: 100, y: 540, parent: cc.director.getScene() }).addComponent(cc.Sprite).spriteFrame = new cc.SpriteFrame(texture);
        const content = await new Promise(resolve => cc.loader.load({ url: 'a.txt', type: 'json' }, (_, value) => resolve(value)));
        return [...failures, texture.width, sound.duration > 0, json.json, text.text, content];
    });
    assert.deepEqual(loaded, [30, true, ['椰'], '["椰"]', ['椰']]);
    assert.equal(missing, 'no.png cannot be loaded: the server answered 404');
    assert.match(broken, /^broken.png cannot be loaded/);
    await expectColor(page, 100, 100, [255, 128, 0]);
});
