// Pages in the same Chromium, with the same flags, as the reference has. They reach nothing but their own server.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from 'playwright-core';

export const requireReference = createRequire(path.join(import.meta.dirname, '../reference/lib/'));
const { browserFlags, findChromium } = requireReference('./runner.js');
const { FINE_CLOCK } = requireReference('./server.js');

/** Serves a folder, with `index` or else its own `index.html` as the first page. @param {string} folder @param {string} [index] */
export async function serve(folder, index) {
    let origin = '';
    const server = http.createServer((request, response) => {
        const url = new URL(request.url ?? '/', origin), file = path.join(folder, url.pathname);
        if (url.origin !== origin || !fs.existsSync(file)) return void response.writeHead(404).end();
        const isIndex = url.pathname === '/';
        response.writeHead(200, { ...FINE_CLOCK, 'content-type': isIndex ? 'text/html' : 'text/javascript' });
        response.end(isIndex ? index ?? fs.readFileSync(path.join(folder, 'index.html')) : fs.readFileSync(file));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    origin = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
    return { origin, close: () => server.close().closeAllConnections() };
}

/** Lends a blank page in a new browser. @template T @param {string} origin @param {(page: import('playwright-core').Page) => Promise<T>} work */
export async function openPage(origin, work) {
    const browser = await chromium.launch({ executablePath: findChromium(), args: browserFlags(origin) });
    try {
        return await work(await browser.newPage({ viewport: { width: 960, height: 640 } }));
    } finally {
        await browser.close();
    }
}
