// Serves a project in the layout of a 2.4 web build, importing each asset when it is asked for.
'use strict';
const fs = require('fs');
const http = require('http');
const path = require('path');
const { bundleScripts } = require('./scripts');

const PAGE_SCRIPTS = ['host', 'clock', 'loading', 'audio', 'deserialize', 'screen', 'api', 'start', 'boot'];
const PAGE = `<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">
<body style="margin:0;overflow:hidden">
<div id="GameDiv"><canvas id="GameCanvas" style="display:block;visibility:hidden"></canvas></div>
<script src="harness.js"></script>`;
const TYPES = { '': 'text/html', '.js': 'text/javascript; charset=utf-8', '.json': 'application/json' };
/** An isolated page has a finer `performance.now`. */
const FINE_CLOCK = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

function harnessSource(scripts = PAGE_SCRIPTS) {
    const read = name => fs.readFileSync(path.join(__dirname, '..', 'page', `${name}.js`), 'utf8');
    return scripts.map(read).join('\n');
}

function makeRoutes(project, engine) {
    const scripts = bundleScripts(project);
    const asset = '^/assets/[^/]+/(?:import|native)/../([0-9a-f-]{36})';
    return [
        [/^\/$/, () => PAGE],
        [/^\/harness\.js$/, () => harnessSource()],
        [/^\/engine\.js$/, () => fs.readFileSync(engine)],
        [/^\/project\.js$/, () => scripts],
        [/^\/plugins\/(.+)$/, name => project.plugins.find(plugin => plugin.path === name)?.bytes()],
        [/^\/assets\/([^/]+)\/config\.json$/, name => JSON.stringify(project.bundleConfig(name))],
        [/^\/assets\/[^/]+\/index\.js$/, () => ''],
        [new RegExp(`(?=.*/import/)${asset}\\.json$`), uuid => project.serialized(uuid)],
        [new RegExp(asset), uuid => project.assets.get(uuid)?.native?.()],
    ];
}

async function startServer(project, engine) {
    const routes = project.routes?.(engine) ?? makeRoutes(project, engine);
    let origin;

    function respond(request) {
        const url = new URL(request.url, origin);
        if (url.origin !== origin) return [403];
        const pathname = decodeURIComponent(url.pathname);
        for (const [pattern, handler] of routes) {
            const match = pattern.exec(pathname);
            if (!match) continue;
            const body = handler(match[1]);
            return body === undefined ? [404] : [200, body, TYPES[path.extname(pathname)]];
        }
        return [404];
    }

    const server = http.createServer((request, response) => {
        try {
            const [status, body, type] = respond(request);
            if (status === 403) return request.socket.destroy();
            // Caching lets the browser keep the engine compiled from one page to the next.
            const headers = { 'content-type': type ?? 'application/octet-stream', 'cache-control': 'max-age=86400', ...FINE_CLOCK };
            response.writeHead(status, headers).end(body);
        } catch (error) {
            project.warn(`cannot serve ${request.url}: ${error.message}`);
            response.writeHead(500).end();
        }
    });
    for (const tunnel of ['connect', 'upgrade']) server.on(tunnel, (request, socket) => socket.destroy());
    await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
    origin = `http://127.0.0.1:${server.address().port}`;
    return { origin, close() { server.close(); server.closeAllConnections(); } };
}

module.exports = { FINE_CLOCK, PAGE, harnessSource, startServer };
