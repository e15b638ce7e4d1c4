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
pub struct Engine(crate::Engine);

#[wasm_bindgen]
impl Engine {
    /// A fresh engine.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        // A panic ends the engine, and its message would be lost.
        std::panic::set_hook(Box::new(|panic| {
            on_report(&serde_json::json!({"panic": panic.to_string()}).to_string());
        }));
        Self(crate::Engine::new(on_report))
    }

    /// See [`crate::Engine::call`].
    pub fn call(&mut self, request: &str, text: Option<String>) -> Result<Vec<u8>, String> {
        self.0.call(request, text.as_deref())
    }
}

/// A file's bytes as text, as the program would read them.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: Vec<u8>) -> Result<String, String> {
    let source = Source::decode(name, bytes).map_err(|error| error.to_string())?;
    Ok(source.text().to_owned())
}
