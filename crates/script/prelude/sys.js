// `cc.sys`. Games are told that they are in a desktop browser, even on the desktop: the alternative is `jsb`.
import { global } from './host.js';
import { unsupported } from './log.js';
import { Rect } from './math/rect.js';
import { services } from './services.js';

/** @param {string} prefix @param {Record<string, string>} values */
const prefixed = (prefix, values) => Object.fromEntries(Object.entries(values).map(([key, text]) => [prefix + key, text]));

/** @param {number} first @param {string} names */
const numbered = (first, names) => Object.fromEntries(names.split(' ').map((name, index) => [name, first + index]));

const constants = {
    ...prefixed('LANGUAGE_', {
        ENGLISH: 'en', CHINESE: 'zh', FRENCH: 'fr', ITALIAN: 'it', GERMAN: 'de', SPANISH: 'es', DUTCH: 'du', RUSSIAN: 'ru',
        KOREAN: 'ko', JAPANESE: 'ja', HUNGARIAN: 'hu', PORTUGUESE: 'pt', ARABIC: 'ar', NORWEGIAN: 'no', POLISH: 'pl',
        TURKISH: 'tr', UKRAINIAN: 'uk', ROMANIAN: 'ro', BULGARIAN: 'bg', UNKNOWN: 'unknown',
    }),
    ...prefixed('OS_', { IOS: 'iOS', ANDROID: 'Android', WINDOWS: 'Windows', LINUX: 'Linux', OSX: 'OS X', UNKNOWN: 'Unknown' }),
    ...prefixed('BROWSER_TYPE_', {
        WECHAT: 'wechat', ANDROID: 'androidbrowser', IE: 'ie', EDGE: 'edge', QQ: 'qqbrowser', MOBILE_QQ: 'mqqbrowser',
        UC: 'ucbrowser', BAIDU: 'baidubrowser', BAIDU_APP: 'baiduboxapp', OPERA: 'opera', MIUI: 'miuibrowser',
        FIREFOX: 'firefox', SAFARI: 'safari', CHROME: 'chrome', HUAWEI: 'huawei', UNKNOWN: 'unknown',
    }),
    ...numbered(-1, 'UNKNOWN WIN32 LINUX MACOS ANDROID IPHONE IPAD BLACKBERRY NACL EMSCRIPTEN TIZEN WINRT WP8 OPENHARMONY'),
    ...numbered(100, 'MOBILE_BROWSER DESKTOP_BROWSER EDITOR_PAGE EDITOR_CORE WECHAT_GAME QQ_PLAY FB_PLAYABLE_ADS BAIDU_GAME'),
    ...numbered(108, 'VIVO_GAME OPPO_GAME HUAWEI_GAME XIAOMI_GAME JKW_GAME ALIPAY_GAME WECHAT_GAME_SUB BAIDU_GAME_SUB'),
    ...numbered(116, 'QTT_GAME BYTEDANCE_GAME BYTEDANCE_GAME_SUB LINKSURE TAOBAO TAOBAO_MINIGAME'),
    NetworkType: { NONE: 0, LAN: 1, WWAN: 2 },
};

/** The first name whose pattern the browser's own name matches. @param {Record<string, RegExp>} patterns */
const detect = patterns => Object.keys(patterns).find(name => patterns[name].test(global.navigator.userAgent));

/** It reads the page, so it is made once there is one. */
export function makeSys() {
    const isMobile = !!detect({ mobile: /mobile|android|iphone|ipad/i });
    const languageCode = String(global.navigator.language).toLowerCase();
    const hasTouches = 'ontouchstart' in global;
    return {
        ...constants,
        isNative: false,
        isBrowser: true,
        isMobile,
        platform: isMobile ? 100 : 101,
        languageCode,
        language: languageCode.split('-')[0],
        os: detect({ Android: /android/i, iOS: /iphone|ipad|ipod/i, Windows: /windows/i, 'OS X': /mac/i, Linux: /linux|x11/i }) ?? 'Unknown',
        osVersion: '',
        osMainVersion: 0,
        browserType: detect({ wechat: /micromessenger/i, edge: /edg\//i, firefox: /firefox/i, chrome: /chrome/i, safari: /safari/i }) ?? 'unknown',
        browserVersion: '',
        capabilities: { canvas: true, opengl: true, webp: true, mouse: true, keyboard: true, ...(hasTouches && { touches: true }) },
        localStorage: global.localStorage,
        get windowPixelResolution() { return services.view.getCanvasSize(); },
        now: () => Date.now(),
        getNetworkType: () => constants.NetworkType.LAN,
        getBatteryLevel: () => 1,
        getSafeAreaRect: () => new Rect(0, 0, services.view.getVisibleSize().width, services.view.getVisibleSize().height),
        isObjectValid: (/** @type {unknown} */ object) => !!object,
        openURL: (/** @type {string} */ url) => global.open(url),
        garbageCollect() {},
        restartVM: () => unsupported('cc.sys.restartVM'),
    };
}
