//! A safe face on the few parts of QuickJS's interface that the glue uses.
//!
//! Every [`Context`] and [`Js`] belongs to one `Host`, which frees its values before its runtime and never hands one
//! out. So each call here is made on a live context with live values, which is all that QuickJS asks.

use std::ffi::{CStr, CString, c_char};
use std::mem::ManuallyDrop;
use std::rc::Rc;

use rquickjs_sys as q;

/// An exception is pending in the context.
pub struct Thrown;

pub type Outcome<T> = Result<T, Thrown>;

#[derive(Clone, Copy)]
pub struct Context(pub *mut q::JSContext);

/// One counted reference to a value.
pub struct Js {
    context: Context,
    pub raw: q::JSValue,
}

/// A property's name. Atoms are never freed before the runtime is.
#[derive(Clone, Copy)]
pub struct Atom(q::JSAtom);

/// Calls into QuickJS, for the reason at the top of this file.
macro_rules! ffi {
    ($call:expr) => {
        // SAFETY: the context and the values are live, and each pointer is to data that outlasts the call.
        unsafe { $call }
    };
}
pub(crate) use ffi;

impl Context {
    /// Takes over a reference that QuickJS has returned.
    #[inline]
    pub fn own(self, raw: q::JSValue) -> Outcome<Js> {
        if ffi!(q::JS_IsException(raw)) { Err(Thrown) } else { Ok(Js { context: self, raw }) }
    }

    /// Views a reference that stays the caller's.
    #[inline]
    pub fn borrow(self, raw: q::JSValue) -> ManuallyDrop<Js> {
        ManuallyDrop::new(Js { context: self, raw })
    }

    /// A value that has no count, such as a number.
    #[inline]
    pub fn plain(self, raw: q::JSValue) -> Js {
        Js { context: self, raw }
    }

    #[inline]
    pub fn number(self, number: f64) -> Js {
        self.plain(new_number(number))
    }

    pub fn text(self, text: &str) -> Outcome<Js> {
        self.own(ffi!(q::JS_NewStringLen(self.0, text.as_ptr().cast(), text.len() as _)))
    }

    pub fn bytes(self, bytes: &[u8]) -> Outcome<Js> {
        self.own(ffi!(q::JS_NewUint8ArrayCopy(self.0, bytes.as_ptr(), bytes.len() as _)))
    }

    pub fn object(self) -> Outcome<Js> {
        self.own(ffi!(q::JS_NewObject(self.0)))
    }

    pub fn array(self, items: Vec<Js>) -> Outcome<Js> {
        let items: Vec<_> = items.into_iter().map(Js::into_raw).collect();
        self.own(ffi!(q::JS_NewArrayFrom(self.0, items.len() as _, items.as_ptr())))
    }

    pub fn global(self) -> Outcome<Js> {
        self.own(ffi!(q::JS_GetGlobalObject(self.0)))
    }

    pub fn atom(self, name: &str) -> Atom {
        Atom(ffi!(q::JS_NewAtomLen(self.0, name.as_ptr().cast(), name.len() as _)))
    }

    pub fn evaluate(self, source: &str, file: &str, flags: u32) -> Outcome<Js> {
        // QuickJS reads one byte past the length, and takes a zero within it as it comes.
        let terminated = [source.as_bytes(), &[0]].concat();
        let file = CString::new(file).unwrap_or_default();
        self.own(ffi!(q::JS_Eval(self.0, terminated.as_ptr().cast(), source.len() as _, file.as_ptr(), flags as _)))
    }

    pub fn throw_type_error(self, message: &str) -> Thrown {
        let message = CString::new(message).unwrap_or_default();
        ffi!(q::JS_ThrowTypeError(self.0, c"%s".as_ptr(), message.as_ptr()));
        Thrown
    }

    pub fn take_exception(self) -> Js {
        self.plain(ffi!(q::JS_GetException(self.0)))
    }

    /// Copies a string that QuickJS has lent, and gives it back. A lone surrogate becomes U+FFFD.
    fn take_string(self, lent: *const c_char, length: usize) -> Outcome<Rc<str>> {
        if lent.is_null() {
            return Err(Thrown);
        }
        let text = String::from_utf8_lossy(ffi!(std::slice::from_raw_parts(lent.cast(), length))).into();
        ffi!(q::JS_FreeCString(self.0, lent));
        Ok(text)
    }
}

/// Whole numbers are given as integers, which QuickJS is quicker with. Minus zero is not one.
#[inline]
pub fn new_number(number: f64) -> q::JSValue {
    let whole = number as i32;
    if f64::from(whole).to_bits() == number.to_bits() {
        q::JS_MKVAL(q::JS_TAG_INT, whole)
    } else {
        q::__JS_NewFloat64(number)
    }
}

impl Js {
    #[inline]
    pub fn into_raw(self) -> q::JSValue {
        ManuallyDrop::new(self).raw
    }

    #[inline]
    pub fn tag(&self) -> i32 {
        ffi!(q::JS_VALUE_GET_NORM_TAG(self.raw))
    }

    #[inline]
    pub fn is_object(&self) -> bool {
        self.tag() == q::JS_TAG_OBJECT
    }

    pub fn is_undefined(&self) -> bool {
        self.tag() == q::JS_TAG_UNDEFINED
    }

    pub fn is_array(&self) -> bool {
        ffi!(q::JS_IsArray(self.raw))
    }

    pub fn is_proxy(&self) -> bool {
        ffi!(q::JS_IsProxy(self.raw))
    }

    pub fn is_function(&self) -> bool {
        ffi!(q::JS_IsFunction(self.context.0, self.raw))
    }

    pub fn is_same_object(&self, other: &Self) -> bool {
        self.is_object() && other.is_object() && ffi!(q::JS_VALUE_GET_PTR(self.raw) == q::JS_VALUE_GET_PTR(other.raw))
    }

    pub fn to_bool(&self) -> bool {
        ffi!(q::JS_ToBool(self.context.0, self.raw)) > 0
    }

    #[inline]
    pub fn to_number(&self) -> Outcome<f64> {
        let mut number = 0.0;
        match self.tag() {
            q::JS_TAG_FLOAT64 => Ok(ffi!(q::JS_VALUE_GET_FLOAT64(self.raw))),
            q::JS_TAG_INT => Ok(ffi!(q::JS_VALUE_GET_INT(self.raw)).into()),
            _ if ffi!(q::JS_ToFloat64(self.context.0, &raw mut number, self.raw)) < 0 => Err(Thrown),
            _ => Ok(number),
        }
    }

    pub fn to_text(&self) -> Outcome<Rc<str>> {
        let mut length = 0;
        let lent = ffi!(q::JS_ToCStringLen2(self.context.0, &raw mut length, self.raw, false));
        self.context.take_string(lent, length as usize)
    }

    /// The bytes of a typed array.
    pub fn to_bytes(&self) -> Outcome<Option<Rc<[u8]>>> {
        if ffi!(q::JS_GetTypedArrayType(self.raw)) < 0 {
            return Ok(None);
        }
        let (context, [mut start, mut length, mut step, mut size]) = (self.context.0, [0; 4]);
        let buffer = ffi!(q::JS_GetTypedArrayBuffer(context, self.raw, &raw mut start, &raw mut length, &raw mut step));
        let buffer = self.context.own(buffer)?;
        let data = ffi!(q::JS_GetArrayBuffer(context, &raw mut size, buffer.raw));
        if data.is_null() {
            return Err(Thrown);
        }
        let all = ffi!(std::slice::from_raw_parts(data, size as usize));
        Ok(all.get(start as usize..(start + length) as usize).map(Rc::from))
    }

    #[inline]
    pub fn get(&self, name: Atom) -> Outcome<Js> {
        self.context.own(ffi!(q::JS_GetProperty(self.context.0, self.raw, name.0)))
    }

    pub fn get_named(&self, name: &CStr) -> Outcome<Js> {
        self.context.own(ffi!(q::JS_GetPropertyStr(self.context.0, self.raw, name.as_ptr())))
    }

    #[inline]
    pub fn item(&self, index: u32) -> Outcome<Js> {
        self.context.own(ffi!(q::JS_GetPropertyUint32(self.context.0, self.raw, index)))
    }

    pub fn length(&self) -> Outcome<u32> {
        let mut length = 0;
        if ffi!(q::JS_GetLength(self.context.0, self.raw, &raw mut length)) < 0 {
            Err(Thrown)
        } else {
            Ok(length as u32)
        }
    }

    pub fn prototype(&self) -> Outcome<Js> {
        self.context.own(ffi!(q::JS_GetPrototype(self.context.0, self.raw)))
    }

    /// Gives an object a plain property.
    pub fn define(&self, name: &str, value: Js) -> Outcome<()> {
        let atom = self.context.atom(name);
        let outcome = self.define_atom(atom, value);
        ffi!(q::JS_FreeAtom(self.context.0, atom.0));
        outcome
    }

    #[inline]
    pub fn define_atom(&self, name: Atom, value: Js) -> Outcome<()> {
        let (context, flags) = (self.context.0, q::JS_PROP_C_W_E as _);
        let status = ffi!(q::JS_DefinePropertyValue(context, self.raw, name.0, value.into_raw(), flags));
        if status < 0 { Err(Thrown) } else { Ok(()) }
    }

    /// An object's own enumerable properties.
    pub fn entries(&self) -> Outcome<Vec<(Rc<str>, Js)>> {
        let (context, mut names, mut count) = (self.context, std::ptr::null_mut(), 0);
        let flags = (q::JS_GPN_STRING_MASK | q::JS_GPN_ENUM_ONLY) as _;
        if ffi!(q::JS_GetOwnPropertyNames(context.0, &raw mut names, &raw mut count, self.raw, flags)) < 0 {
            return Err(Thrown);
        }
        let entries = (0..count as usize).map(|index| {
            let (atom, mut length) = (ffi!((*names.add(index)).atom), 0);
            let lent = ffi!(q::JS_AtomToCStringLen(context.0, &raw mut length, atom));
            Ok((context.take_string(lent, length as usize)?, self.get(Atom(atom))?))
        });
        let entries = entries.collect();
        ffi!(q::JS_FreePropertyEnum(context.0, names, count));
        entries
    }

    /// Calls a function. The arguments stay the caller's.
    #[inline]
    pub fn call(&self, this: q::JSValue, arguments: &mut [q::JSValue]) -> Outcome<Js> {
        self.context.own(ffi!(q::JS_Call(self.context.0, self.raw, this, arguments.len() as _, arguments.as_mut_ptr())))
    }

    pub fn construct(&self, arguments: &mut [q::JSValue]) -> Outcome<Js> {
        self.context.own(ffi!(q::JS_CallConstructor(
            self.context.0,
            self.raw,
            arguments.len() as _,
            arguments.as_mut_ptr()
        )))
    }
}

impl Clone for Js {
    #[inline]
    fn clone(&self) -> Self {
        self.context.plain(ffi!(q::JS_DupValue(self.context.0, self.raw)))
    }
}

impl Drop for Js {
    #[inline]
    fn drop(&mut self) {
        if ffi!(q::JS_VALUE_HAS_REF_COUNT(self.raw)) {
            ffi!(q::JS_FreeValue(self.context.0, self.raw));
        }
    }
}
