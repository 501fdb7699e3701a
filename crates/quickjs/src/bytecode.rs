//! Scripts' bytecode, kept from one game for the next.

use std::cell::RefCell;
use std::rc::Rc;

use rquickjs_sys as q;
use rustc_hash::FxHashMap;

use crate::raw::{Context, Js, Outcome, Thrown, ffi};

/// A script's text, and what QuickJS has made of it.
type Compiled = (Rc<str>, Vec<u8>);

/// The last bytecode of each file. Games that are given clones of one do not compile the same script twice, which is
/// a third of the time that a large one takes to start.
#[derive(Clone, Default)]
pub struct Bytecode(Rc<RefCell<FxHashMap<Rc<str>, Compiled>>>);

impl Bytecode {
    fn compile(&self, context: Context, source: Rc<str>, file: Rc<str>) -> Outcome<Js> {
        let mut kept = self.0.borrow_mut();
        // QuickJS trusts bytecode, and this is only what it has written in this process.
        if let Some((_, bytes)) = kept.get(&file).filter(|known| known.0 == source) {
            return context.own(ffi!(q::JS_ReadObject(
                context.0,
                bytes.as_ptr(),
                bytes.len() as _,
                q::JS_READ_OBJ_BYTECODE as _
            )));
        }
        let (function, mut length) =
            (context.evaluate(&source, &file, q::JS_EVAL_TYPE_GLOBAL | q::JS_EVAL_FLAG_COMPILE_ONLY)?, 0);
        let bytes = ffi!(q::JS_WriteObject(context.0, &raw mut length, function.raw, q::JS_WRITE_OBJ_BYTECODE as _));
        if bytes.is_null() {
            return Err(Thrown);
        }
        kept.insert(file, (source, ffi!(std::slice::from_raw_parts(bytes, length as _)).to_vec()));
        ffi!(q::js_free(context.0, bytes.cast()));
        Ok(function)
    }

    pub(crate) fn evaluate(&self, context: Context, source: Rc<str>, file: Rc<str>) -> Outcome<Js> {
        let function = self.compile(context, source, file)?.into_raw();
        context.own(ffi!(q::JS_EvalFunction(context.0, function)))
    }
}
