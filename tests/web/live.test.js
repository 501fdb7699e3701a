// `nucifera run --web --watch` and the inspector, in a page. The game is the one that the window's tests play.
const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { test } = require('node:test');
const sharp = require('sharp');
const { expectColor, repository, visit } = require('./support.js');

const RED = [255, 0, 0], GREEN = [0, 255, 0], BLUE = [0, 0, 255];

/** Serves a copy of the game, and opens it. `prepare` may change its files first. */
async function play(t, prepare = () => {}) {
    const project = fs.mkdtempSync(path.join(os.tmpdir(), 'live 游戏-')), file = name => path.join(project, 'assets', name);
    fs.cpSync(path.join(repository, 'tests/conformance/empty-project'), project, { recursive: true });
    fs.cpSync(path.join(repository, 'tests/live'), file(''), { recursive: true });
    const edit = (name, old, text, to = name) => fs.writeFileSync(file(to), fs.readFileSync(file(name), 'utf8').replace(old, text));
    const paint = async (name, side, [r, g, b]) =>
        fs.writeFileSync(file(`resources/${name}.png`), await sharp({ create: { width: side, height: side, channels: 3, background: { r, g, b } } }).png().toBuffer());
    edit('Empty.fire', '"Canvas"', '"Second"', 'Second.fire');
    await Promise.all([paint('picture', 80, RED), paint('white', 80, [255, 255, 255])]);
    prepare(edit);

    const command = spawn(path.join(repository, 'target/debug/nucifera'), ['run', project, '--web', '--watch', '--port', '0']);
    t.after(() => {
        command.kill();
        fs.rmSync(project, { recursive: true });
    });
    let errors = '';
    const url = await new Promise((resolve, reject) => {
        command.stderr.on('data', text => /http:\S+\/ /.test((errors += text)) && resolve(/http:\S+/.exec(errors)[0]));
        command.on('exit', () => reject(new Error(errors)));
    });
    const page = await visit(t, url, { viewport: { width: 720, height: 480 } });
    async function said() {
        for (let tries = 0; !page.lines.length && tries < 1200; tries++) await page.waitForTimeout(50);
        return page.lines.shift();
    }
    return { page, said, edit, paint };
}

test('pictures, clips and effects are swapped while the scene goes on', async t => {
    const { page, said, edit, paint } = await play(t);
    assert.equal(await said(), 'one Canvas Canvas');
    await expectColor(page, 60, 60, RED);
    await paint('picture', 120, BLUE);
    await expectColor(page, 20, 20, BLUE);
    edit('resources/tint.anim', '"r": 0, "g": 255', '"r": 255, "g": 0');
    await expectColor(page, 180, 60, RED);
    edit('resources/paint.effect', '0, 0, 1, 1', '0, 1, 0, 1');
    await expectColor(page, 300, 60, GREEN);
    await page.keyboard.press('s');
    assert.equal(await said(), 'x 80 width 120');
    assert.deepEqual(page.errors, []);
    await page.reload();
    await expectColor(page, 20, 20, BLUE);
});

test('scripts and scenes reload the scene that the game is in, and errors clear when they are fixed', async t => {
    const { page, said, edit } = await play(t, edit => edit('Show.js', '\'one\';', '\'one\' +;'));
    const notice = text => page.getByRole('alert').filter({ hasText: text }).waitFor();
    await notice('assets/Show.js:3: ');
    edit('Show.js', '\'one\' +;', '\'one\';');
    assert.equal(await said(), 'one Canvas Canvas');
    await page.keyboard.press('n');
    assert.equal(await said(), 'one Second Canvas');
    edit('Second.fire', '"Second"', '"Edited"');
    assert.equal(await said(), 'one Edited Canvas');

    edit('Show.js', '\'one\';', '(() => { throw new Error(\'<b>no</b> word\'); })();');
    await notice(/<b>no<\/b> word[^]*assets\/Show\.js:3:/);
    edit('Show.js', /\(\(\) => \{ throw.*/, '\'two\';');
    // The first scene may be left before its own assets have come.
    let line = await said();
    if (line === 'two Canvas Canvas') line = await said();
    assert.equal(line, 'two Edited Canvas');
    assert.equal(await page.getByRole('alert').count(), 0);
});

test('the inspector picks a node, and edits it while the game is paused', async t => {
    const { page, said } = await play(t);
    await said();
    await expectColor(page, 60, 60, RED);
    await page.keyboard.press('F2');
    await expectColor(page, 717, 300, [22, 24, 30]);
    await page.mouse.click(60, 60);
    await expectColor(page, 30, 60, [0, 255, 200]);
    await page.keyboard.press('F8');
    const frames = await page.evaluate(() => cc.director.getTotalFrames());
    await page.mouse.click(540, 299, { delay: 100 });
    await page.locator('input').waitFor({ state: 'attached' });
    await page.keyboard.type('520\n');
    await expectColor(page, 380, 50, RED);
    assert.equal(await page.evaluate(() => cc.director.getTotalFrames()), frames);
    await page.keyboard.press('F9');
    await page.waitForFunction(frames => cc.director.getTotalFrames() === frames + 1, frames);
    assert.deepEqual([page.lines, page.errors], [[], []]);
});
