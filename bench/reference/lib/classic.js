// A classic cocos2d-html5 project, served as it is, with the engine from a checkout in place of its own copy.
'use strict';
const fs = require('fs');
const path = require('path');
const { PAGE, harnessSource } = require('./server');

const PAGE_SCRIPTS = ['host', 'clock', 'loading', 'screen', 'api', 'start', 'classic'];

/** A file's bytes, if it is inside a folder. */
function fileIn(folder, name) {
    const file = path.resolve(folder, name);
    return file.startsWith(path.resolve(folder) + path.sep) && fs.existsSync(file) ? fs.readFileSync(file) : undefined;
}

class ClassicProject {
    static isAt(folder) {
        return fs.existsSync(path.join(folder, 'main.js')) && !fs.existsSync(path.join(folder, 'assets'));
    }

    constructor(folder) {
        this.folder = folder;
    }

    warn(text) {
        console.error(text);
    }

    /** The first scene is whichever `main.js` runs. */
    findScene() {
        return {};
    }

    manifest() {
        const config = JSON.parse(fileIn(this.folder, 'project.json').toString().replace(/^\uFEFF/, ''));
        const page = (fileIn(this.folder, 'index.html') ?? '').toString().replace(/<!--.*?-->/gs, '');
        const inlineScripts = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(match => match[1]);
        return { ...config, inlineScripts, engineDir: 'engine', id: 'GameCanvas', showFPS: false };
    }

    routes(engine) {
        return [
            [/^\/$/, () => PAGE],
            [/^\/harness\.js$/, () => harnessSource(PAGE_SCRIPTS)],
            [/^\/engine\/(.+)$/, name => fileIn(engine, name)],
            [/^\/(.+)$/, name => fileIn(this.folder, name)],
        ];
    }
}

module.exports = { ClassicProject };
