import { z } from "zod";

/** A published file, pinned by its revision and its checksum. */
export interface ModelFile {
  /** What it is called in the data folder. */
  name: string;
  /** On the hub: `owner/model/resolve/revision/path`. */
  location: string;
  bytes: number;
  sha256: string;
}

const HUB = "https://huggingface.co";
const EMBEDDER = "Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9";
const RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2/resolve/233902d25c440f23af6f7d6e94d2946bac0bee0a";
const ENTAILER =
  "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli/resolve/6f5cf0a2b59cabb106aca4c287eed12e357e90eb";

/** The first two models are under the Apache License 2.0, and the third under the MIT licence. */
export const MODEL_FILES = {
  embedderWords: {
    name: "embedder-tokenizer.json",
    location: `${EMBEDDER}/tokenizer.json`,
    bytes: 711_661,
    sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  },
  embedder: {
    name: "embedder.onnx",
    location: `${EMBEDDER}/onnx/model_quantized.onnx`,
    bytes: 22_972_370,
    sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
  rerankerWords: {
    name: "reranker-tokenizer.json",
    location: `${RERANKER}/tokenizer.json`,
    bytes: 711_396,
    sha256: "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
  },
  reranker: {
    name: "reranker.safetensors",
    location: `${RERANKER}/model.safetensors`,
    bytes: 90_870_598,
    sha256: "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
  },
  entailerWords: {
    name: "entailer-tokenizer.json",
    location: `${ENTAILER}/tokenizer.json`,
    bytes: 8_656_646,
    sha256: "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
  },
  entailer: {
    name: "entailer.safetensors",
    location: `${ENTAILER}/model.safetensors`,
    bytes: 368_877_646,
    sha256: "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
  },
} satisfies Record<string, ModelFile>;

export const addressOf = ({ location }: ModelFile, hub?: string): string =>
  `${(hub || HUB).replace(/\/+$/, "")}/${location}`;

export const bytesOf = (files: ModelFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

export const CheckerStatus = z.object({
  state: z.enum(["absent", "installing", "installed"]),
  /** How much of it is here. One that is absent may have some, from a download that was cut short. */
  bytes: z.int(),
  totalBytes: z.int(),
  folder: z.string(),
});
export type CheckerStatus = z.infer<typeof CheckerStatus>;
