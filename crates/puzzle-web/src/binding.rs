//! What JavaScript sees.

use puzzle_harness::Source;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Gets each [report](crate::Report). The worker defines it.
    #[wasm_bindgen(js_name = onEngineReport)]
    fn on_report(json: &str);
}

/// [`crate::Engine`], for the worker.
#[wasm_bindgen]
pub struct Engine {
    engine: crate::Engine,
    text: Option<String>,
}

#[wasm_bindgen]
impl Engine {
    /// A fresh engine.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        // A panic ends the engine, and its message would be lost.
        std::panic::set_hook(Box::new(|panic| {
            on_report(&serde_json::json!({"panic": panic.to_string()}).to_string());
        }));
        Self { engine: crate::Engine::new(on_report), text: None }
    }

    /// Takes the text that the next requests are about. It comes as UTF-8, because wasm-bindgen
    /// would copy a string letter by letter.
    pub fn hold(&mut self, text: Option<Vec<u8>>) {
        self.text = text.map(|bytes| String::from_utf8(bytes).expect("the worker has encoded it"));
    }

    /// See [`crate::Engine::call`].
    pub fn call(&mut self, request: &str) -> Result<Vec<u8>, String> {
        self.engine.call(request, self.text.as_deref())
    }
}

/// A file's bytes as text, as the program would read them.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: Vec<u8>) -> Result<String, String> {
    let source = Source::decode(name, &bytes[..]).map_err(|error| error.to_string())?;
    Ok(source.text().to_owned())
}
