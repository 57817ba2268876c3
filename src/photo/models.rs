//! The two models of PaddleOCR: one finds text, and one reads a strip of it.

use std::sync::Arc;

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};
use sha2::{Digest, Sha256};

use crate::Message;
use crate::night::Hex;

/// Where the files are published.
pub(crate) const HUB: &str =
    "https://www.modelscope.cn/models/RapidAI/RapidOCR/resolve/v3.10.0/onnx/PP-OCRv6";

pub(crate) struct ModelFile {
    pub(crate) name: &'static str,
    /// Its folder at the hub.
    pub(crate) folder: &'static str,
    pub(crate) size: u64,
    checksum: &'static str,
}

pub(crate) const MODEL_FILES: [ModelFile; 2] = [
    ModelFile {
        name: "PP-OCRv6_det_small.onnx",
        folder: "det",
        size: 9_929_594,
        checksum: "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f",
    },
    ModelFile {
        name: "PP-OCRv6_rec_small.onnx",
        folder: "rec",
        size: 21_234_383,
        checksum: "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884",
    },
];

/// Of both files, in bytes.
pub(crate) fn models_size() -> u64 {
    MODEL_FILES.iter().map(|file| file.size).sum()
}

pub(crate) fn ask_to_fetch(site: &str) -> Message {
    message!("photo-ask-models", megabytes = models_size() / 1_000_000, site)
}

impl ModelFile {
    pub(crate) fn check(&self, bytes: &[u8]) -> Result<(), Message> {
        if Hex::<32>(Sha256::digest(bytes).into()).to_string() != self.checksum {
            refuse!("photo-model-damaged", file = self.name);
        }
        Ok(())
    }

    fn load(&self, bytes: Vec<u8>) -> Result<Model, Message> {
        self.check(&bytes)?;
        // Naming them leaves every other operator out of the program.
        #[rustfmt::skip]
        let operators = op_registry!(
            Add, AveragePool, BatchNormalization, Concat, Conv, ConvTranspose, Div, Erf, GlobalAveragePool,
            HardSigmoid, Identity, MatMul, MaxPool, Mul, Pow, ReduceMean, Relu, Reshape, Resize, Shape,
            Sigmoid, Slice, Softmax, Sqrt, Squeeze, Sub, Transpose, Unsqueeze
        );
        Ok(ModelOptions::with_ops(operators).load(bytes).expect("its checksum is right"))
    }
}

pub(crate) struct Models {
    finder: Model,
    reader: Model,
    /// Of one. A strip is too small to share out: more threads would save little, and keep every core busy.
    threads: Arc<ThreadPool>,
    /// What each of the reader's outputs stands for. The first is no sign at all.
    pub(super) alphabet: Vec<char>,
}

impl Models {
    /// The content of each of `MODEL_FILES`.
    pub(crate) fn new([finder, reader]: [Vec<u8>; 2]) -> Result<Self, Message> {
        let (finder, reader) = (MODEL_FILES[0].load(finder)?, MODEL_FILES[1].load(reader)?);
        let signs = reader.metadata().get("character").expect("it names its alphabet").lines();
        let signs = signs.map(|sign| sign.chars().next().unwrap_or(' '));
        Ok(Self {
            alphabet: ['\0'].into_iter().chain(signs).chain([' ']).collect(),
            finder,
            reader,
            threads: Arc::new(ThreadPool::with_num_threads(1)),
        })
    }

    fn run(&self, model: &Model, shades: &[f32], [width, height]: [usize; 2]) -> Value {
        let input = Value::from_shape([1, 3, height, width], shades.repeat(3)).expect("that is its size");
        let options = RunOptions::default().with_thread_pool(Some(Arc::clone(&self.threads)));
        model.run_one(input.into(), Some(options)).expect("the model takes a picture of this size")
    }

    /// For each pixel, the chance that it is in the core of some text. Both sides are multiples of 32.
    pub(super) fn find(&self, shades: &[f32], size: [usize; 2]) -> Vec<f32> {
        self.run(&self.finder, shades, size).into_shape_vec::<f32, 4>().expect("it gives a map").1
    }

    /// For each step along a strip, the chance of each sign of the alphabet.
    pub(super) fn read(&self, shades: &[f32], size: [usize; 2]) -> Vec<f32> {
        self.run(&self.reader, shades, size).into_shape_vec::<f32, 3>().expect("it gives a table").1
    }
}
