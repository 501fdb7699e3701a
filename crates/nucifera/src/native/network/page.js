// The browser's faces of the connections in mod.rs. It runs before a game's scripts, and replaces the offline ones.
(() => {
    const global = /** @type {any} */ (globalThis), network = new global.nucifera.Network();
    delete global.nucifera;
    /** @type {new () => { dispatchEvent(event: object): boolean }} */
    const PageTarget = Object.getPrototypeOf(global.XMLHttpRequest);
    const { setTimeout } = global;

    /** What takes each open connection's news. @type {Map<number, (kind: string, ...details: any[]) => void>} */
    const connections = new Map();
    let lastId = 0, isPolling = false;

    function poll() {
        // Each has a turn of its own, so that a listener that throws costs no other its news.
        for (const [id, kind, ...details] of network.takeNews()) setTimeout(() => connections.get(id)?.(kind, ...details));
        isPolling = connections.size > 0;
        if (isPolling) setTimeout(poll);
    }

    /** @param {(kind: string, ...details: any[]) => void} listener */
    function connect(listener) {
        connections.set(++lastId, listener);
        if (!isPolling) poll();
        return lastId;
    }

    /** @param {unknown} data */
    function bytesOf(data) {
        if (data instanceof ArrayBuffer) return new Uint8Array(data);
        return ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : null;
    }

    /** @param {InstanceType<typeof PageTarget>} target @param {string} type @param {object} [details] */
    const emit = (target, type, details) => target.dispatchEvent({ type, target, currentTarget: target, ...details });

    class XMLHttpRequest extends PageTarget {
        readyState = 0;
        status = 0;
        statusText = '';
        responseType = '';
        responseText = '';
        /** @type {unknown} */
        response = '';
        timeout = 0;
        #id = 0;
        #target = ['', ''];
        /** @type {string[]} */
        #sent = [];
        #received = '';

        /** @param {string} method @param {string} url */
        open(method, url, isAsynchronous = true) {
            if (!isAsynchronous) throw new Error('a synchronous XMLHttpRequest is not supported');
            connections.delete(this.#id);
            [this.#target, this.#sent, this.#received] = [[method.toUpperCase(), String(url)], [], ''];
            Object.assign(this, { readyState: 1, status: 0, statusText: '', response: '', responseText: '' });
            emit(this, 'readystatechange');
        }

        /** @param {string} name @param {unknown} value */
        setRequestHeader(name, value) { this.#sent.push(name, String(value)); }

        /** @param {unknown} [body] */
        send(body) {
            const bytes = bytesOf(body), text = bytes ? '' : String(body ?? '');
            const hasType = this.#sent.some((word, place) => place % 2 === 0 && word.toLowerCase() === 'content-type');
            if (text && !hasType) this.setRequestHeader('Content-Type', 'text/plain;charset=UTF-8');
            this.#id = connect((kind, ...details) => this.#end(kind, details));
            network.request(this.#id, [...this.#target, text, ...this.#sent], bytes, this.timeout, this.responseType !== 'arraybuffer');
            emit(this, 'loadstart');
        }

        abort() {
            if (connections.has(this.#id)) this.#end('abort', []);
            this.readyState = 0;
        }

        /** @param {string} kind @param {any[]} details */
        #end(kind, [status, statusText, headers, body]) {
            connections.delete(this.#id);
            if (kind === 'load') {
                const isText = typeof body === 'string';
                Object.assign(this, { status, statusText, response: isText ? body : body.slice().buffer, responseText: isText ? body : '' });
                this.#received = headers;
                try {
                    if (this.responseType === 'json') this.response = JSON.parse(body);
                } catch {
                    this.response = null;
                }
            }
            this.readyState = 4;
            for (const type of ['readystatechange', kind, 'loadend']) emit(this, type);
        }

        getAllResponseHeaders() { return this.#received; }

        /** @param {string} name */
        getResponseHeader(name) {
            const start = `${name.toLowerCase()}: `, lines = this.#received.split('\r\n').filter(line => line.startsWith(start));
            return lines.length ? lines.map(line => line.slice(start.length)).join(', ') : null;
        }

        /** Text is always read as UTF-8. */
        overrideMimeType() {}
    }

    class WebSocket extends PageTarget {
        readyState = 0;
        protocol = '';
        /** There are no blobs, so bytes always come as an ArrayBuffer. */
        binaryType = 'arraybuffer';
        bufferedAmount = 0;
        #id = connect((kind, first, second) => this.#hear(kind, first, second));

        /** @param {string} url @param {string | string[]} protocols */
        constructor(url, protocols = []) {
            super();
            this.url = String(url);
            network.open(this.#id, this.url, [protocols].flat());
        }

        /** @param {string} kind @param {any} first @param {any} second */
        #hear(kind, first, second) {
            if (kind === 'message') return emit(this, kind, { data: typeof first === 'string' ? first : first.slice().buffer });
            if (kind === 'open') return this.readyState === 0 && emit(Object.assign(this, { readyState: 1, protocol: first }), kind);
            connections.delete(this.#id);
            this.readyState = 3;
            const wasClean = kind === 'close';
            if (!wasClean) emit(this, 'error', { message: first });
            return emit(this, 'close', { wasClean, code: wasClean ? first : 1006, reason: second ?? '' });
        }

        /** @param {unknown} data */
        send(data) {
            if (this.readyState === 0) throw new Error('the WebSocket is still connecting');
            if (this.readyState > 1) return;
            const bytes = bytesOf(data);
            if (bytes) network.sendBytes(this.#id, bytes);
            else network.sendText(this.#id, String(data));
        }

        close(code = 1000, reason = '') {
            if (this.readyState > 1) return;
            this.readyState = 2;
            network.close(this.#id, code, reason);
        }
    }

    /** @param {XMLHttpRequest} request @param {string} url */
    function responseOf(request, url) {
        const { status, statusText } = request, bytes = /** @type {ArrayBuffer} */ (request.response);
        const get = (/** @type {string} */ name) => request.getResponseHeader(name), text = async () => network.decode(new Uint8Array(bytes));
        return {
            status, statusText, url, text,
            ok: status >= 200 && status < 300,
            headers: { get, has: (/** @type {string} */ name) => get(name) !== null },
            json: async () => JSON.parse(await text()),
            arrayBuffer: async () => bytes,
        };
    }

    /** @param {unknown} url @param {{ method?: string, headers?: Record<string, string> | string[][], body?: unknown }} [options] */
    const fetch = (url, { method = 'GET', headers = {}, body } = {}) => new Promise((resolve, reject) => {
        const request = Object.assign(new XMLHttpRequest(), {
            responseType: 'arraybuffer',
            onload: () => resolve(responseOf(request, String(url))),
            onerror: () => reject(new TypeError('Failed to fetch')),
        });
        request.open(method, String(url));
        for (const [name, value] of Array.isArray(headers) ? headers : Object.entries(headers)) request.setRequestHeader(name, value);
        request.send(body);
    });

    for (const [type, states] of /** @type {[Function, string][]} */ ([
        [XMLHttpRequest, 'UNSENT OPENED HEADERS_RECEIVED LOADING DONE'],
        [WebSocket, 'CONNECTING OPEN CLOSING CLOSED'],
    ])) {
        states.split(' ').forEach((state, number) => [type, type.prototype].forEach(holder => (holder[state] = number)));
    }
    Object.assign(global, { XMLHttpRequest, WebSocket, fetch });
    global.navigator.onLine = true;
})();
