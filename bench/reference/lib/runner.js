// One browser and one server for a project; each play test gets a fresh page.
'use strict';
const fs = require('fs');
const path = require('path');
const { chromium } = require('playwright-core');
const { ClassicProject } = require('./classic');
const { Project } = require('./project');
const { startServer } = require('./server');

function findChromium() {
    if (process.env.CHROMIUM) return process.env.CHROMIUM;
    for (const name of ['chromium', 'chromium-browser', 'google-chrome']) {
        for (const folder of (process.env.PATH ?? '').split(path.delimiter)) {
            if (fs.existsSync(path.join(folder, name))) return path.join(folder, name);
        }
    }
    throw new Error('no Chromium on PATH; install it or set CHROMIUM');
}

// The server is also the browser's only proxy, loopback included, and it forwards nothing. So a game can reach no
// other host or port, by any kind of request.
function browserFlags(origin) {
    return [
        `--proxy-server=${origin}`, '--proxy-bypass-list=<-loopback>',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
        '--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run',
        '--disable-quic', '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-accelerated-2d-canvas',
        '--disable-gpu-compositing', '--disable-gpu-rasterization', '--disable-lcd-text', '--font-render-hinting=none',
        '--force-color-profile=srgb', '--mute-audio',
    ];
}

class Runner {
    static async start(projectFolder) {
        const isClassic = ClassicProject.isAt(projectFolder);
        const [variable, what] = isClassic ? ['COCOS_CLASSIC_ENGINE', 'a checkout of cocos2d-html5'] : ['COCOS_ENGINE', 'a built 2.4 web engine'];
        const engine = process.env[variable];
        if (!engine || !fs.existsSync(engine)) throw new Error(`set ${variable} to ${what}`);
        const runner = new Runner();
        const executablePath = findChromium();
        runner.project = new (isClassic ? ClassicProject : Project)(projectFolder);
        runner.server = await startServer(runner.project, engine);
        try {
            runner.browser = await chromium.launch({ executablePath, args: browserFlags(runner.server.origin) });
        } catch (error) {
            runner.server.close();
            throw error;
        }
        return runner;
    }

    /** Runs one play test. Resolves to null if it passed, and otherwise to the reason it failed. */
    async run(file, options) {
        const { width = 960, height = 640, seed = 1, timeout = 300, env = process.env } = options;
        const { stdout, stderr = text => process.stderr.write(text) } = options;
        const job = {
            source: fs.readFileSync(file, 'utf8'),
            fileName: path.basename(file),
            scene: this.project.findScene(options.scene).url,
            manifest: this.project.manifest(),
            width, height, seed, env: { ...env },
        };
        const page = await this.freshPage(width, height);
        return new Promise(resolve => {
            const finish = reason => {
                clearTimeout(timer);
                this.handlers = null;
                this.pageIsSound = reason === null;
                resolve(reason);
            };
            const timer = setTimeout(() => finish(`no result after ${timeout} s`), timeout * 1000);
            const handlers = this.handlers = { stdout, stderr, screenshot: writeScreenshot, finish };
            page.evaluate(job => { __reference.start(job); }, job)
                .catch(error => this.handlers === handlers && finish(error.message));
        });
    }

    /** A new document with empty storage. Opening a window is slow, so it is done again only after a failure. */
    async freshPage(width, height) {
        if (!this.pageIsSound) {
            await this.page?.context().close();
            const context = await this.browser.newContext({ locale: 'en-US', timezoneId: 'UTC', acceptDownloads: false });
            this.page = await context.newPage();
            this.devTools = await context.newCDPSession(this.page);
            await this.page.exposeFunction('__referenceSend', (kind, payload) => this.receive(kind, payload));
            this.page.on('crash', () => this.receive('finish', 'the page crashed'));
            this.page.on('domcontentloaded', () => this.receive('finish', 'the game left the page'));
        }
        await this.page.goto(`${this.server.origin}/`, { timeout: 0 });
        await this.page.setViewportSize({ width, height });
        await this.devTools.send('Storage.clearDataForOrigin', { origin: this.server.origin, storageTypes: 'all' });
        return this.page;
    }

    receive(kind, payload) {
        try {
            this.handlers?.[kind](payload);
        } catch (error) {
            this.handlers?.finish(error.message);
        }
    }

    async stop() {
        await this.browser.close();
        this.server.close();
    }
}

function writeScreenshot({ file, dataUrl }) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
}

module.exports = { Runner, browserFlags, findChromium };
