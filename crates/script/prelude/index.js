// Puts `cc` together, and links the prelude to its host.
import { declareAbsent } from './absent.js';
import { actionApi } from './actions/catalog.js';
import { easeFactories, easing } from './actions/easing.js';
import { ActionManager, Scheduler } from './actions/managers.js';
import { Tween } from './actions/tween.js';
import { assetApi } from './assets.js';
import { EngineObject, engineTypes, wrap } from './binding/classes.js';
import { hold, tables } from './binding/tables.js';
import { Event, Touch } from './events/event.js';
import './events/relay.js';
import { EventTarget } from './events/target.js';
import { entries, global, host } from './host.js';
import { BooleanType, Class, FloatType, IntegerType, StringType } from './language/class.js';
import { decorators } from './language/decorators.js';
import { Enum } from './language/enum.js';
import { js } from './language/js.js';
import { scriptFrames } from './language/script-frames.js';
import { error, log, warn } from './log.js';
import { macro } from './macro.js';
import * as math from './math/index.js';
import './modules.js';
import { installPage } from './page/window.js';
import { path } from './path.js';
import { installPlayTest } from './play-test.js';
import './probe.js';
import { gfx } from './scene/built-ins.js';
import { Intersection } from './scene/collision.js';
import { WrapMode } from './scene/controls.js';
import { instantiate } from './scene/instantiate.js';
import { isValid } from './scene/lifetime.js';
import { find } from './scene/node.js';
import { physicsEnums } from './scene/physics.js';
import { NodePool } from './scene/pool.js';
import './scene/saved.js';
import './scene/skeletons.js';
import './scene/tiles.js';
import { Director, ResolutionPolicy, SystemEvent, services, visibleRect } from './services.js';
import { makeSys } from './sys.js';

if (!host.nextTask) installPage();
// A site that is not under test leaves it out.
installPlayTest?.();

/** @type {Record<string, any>} */
const cc = {
    ...math,
    ...actionApi,
    ...easeFactories,
    ...services,
    ...assetApi,
    ...physicsEnums,
    ActionManager, Class, Director, Enum, Event, EventTarget, Intersection, NodePool, ResolutionPolicy, Scheduler, SystemEvent, Touch, Tween, WrapMode,
    easing, error, find, gfx, instantiate, isValid, js, log, macro, path, visibleRect, warn,
    ENGINE_VERSION: '2.4.15',
    Object: EngineObject,
    Boolean: BooleanType,
    Float: FloatType,
    Integer: IntegerType,
    String: StringType,
    _decorator: decorators,
    _RF: scriptFrames,
    sys: makeSys(),
    tween: (/** @type {unknown} */ target) => new Tween(target),
    assert: (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...args) => holds || error('Assertion failed:', ...args),
    get winSize() { return services.view.getVisibleSize(); },
};

Object.assign(global, { cc }, {
    CC_BUILD: true, CC_DEBUG: false, CC_DEV: false, CC_EDITOR: false, CC_JSB: false, CC_NATIVERENDERER: false,
    CC_PREVIEW: false, CC_RUNTIME: false, CC_SUPPORT_JIT: true, CC_TEST: false, CC_WECHATGAME: false, CC_QQPLAY: false,
});

for (const [name, type] of Object.entries(engineTypes)) {
    const [namespace, member] = name.split('.');
    if (/^[A-Z]/.test(member ?? '')) (global[namespace] ??= {})[member] ??= type;
}

for (const name of ['PhysicsManager', 'RayCastType', 'RigidBodyType', 'geomUtils', 'renderer']) if (!(name in cc)) declareAbsent(cc, name);

host.link({ tables, valueTypes: [math.Vec2, math.Vec3, math.Size, math.Rect, math.Color], wrap, hold, entries });
