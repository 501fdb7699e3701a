// Builds sites with the command, serves them from a sub-path, and opens them in Chromium.
const { execFileSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { after } = require('node:test');
const { chromium } = require('playwright-core');
const sharp = require('sharp');

const repository = path.join(__dirname, '../..');
const FOLDER = '/games/我的 game/';

/** Call it at the top of a test file. It gives the site's folder. */
function build(project, ...flags) {
    const site = fs.mkdtempSync(path.join(os.tmpdir(), 'site-'));
    after(() => fs.rmSync(site, { recursive: true }));
    const words = ['build', project, '--target', 'web', '--out', site, ...flags];
    execFileSync('target/debug/nucifera', words, { cwd: repository, stdio: ['ignore', 'ignore', 'inherit'] });
    return site;
}

/** As plain as servers get: it names no type but the page's. */
async function serve(t, site) {
    const server = http.createServer((request, response) => {
        const name = decodeURIComponent(request.url).replace(FOLDER, '') || 'index.html';
        if (!fs.readdirSync(site).includes(name)) return response.writeHead(404).end();
        if (name.endsWith('.html')) response.setHeader('Content-Type', 'text/html');
        response.end(fs.readFileSync(path.join(site, name)));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}${FOLDER}`;
}

/** `page.errors` collects what the page throws or logs as an error, and `page.lines` what it prints. */
async function visit(t, url, { flags = [], ...options } = {}) {
    const browser = await chromium.launch({
        executablePath: execFileSync('which', [process.env.CHROMIUM ?? 'chromium'], { encoding: 'utf8' }).trim(),
        args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...flags],
    });
    t.after(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 960, height: 640 }, ...options });
    page.setDefaultTimeout(60_000);
    Object.assign(page, { errors: [], lines: [] });
    page.on('pageerror', error => page.errors.push(error.stack));
    page.on('console', message => ({ error: page.errors, log: page.lines })[message.type()]?.push(message.text()));
    await page.goto(url);
    return page;
}

const open = async (t, site, options) => visit(t, await serve(t, site), options);

/** Waits until the page shows a colour at a point, in CSS pixels from the top left. */
async function expectColor(page, x, y, expected) {
    let pixel;
    for (let tries = 0; tries < 100; tries++) {
        pixel = await sharp(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).raw().toBuffer();
        if (expected.every((channel, i) => Math.abs(channel - pixel[i]) <= 24)) return;
        await page.waitForTimeout(100);
    }
    throw new Error(`the pixel at ${x}, ${y} is ${[...pixel.subarray(0, 3)]}, not near ${expected}`);
}

module.exports = { build, expectColor, open, repository, visit };
