import { DATA_TYPES, GraphBuilder } from './graph-builder.ts';
import type { SafetensorsFile, Tensor } from './safetensors.ts';

/** The fields of a Transformers config.json that determine the graph. */
export interface TransformerConfig {
  model_type?: string;
  torch_dtype?: string;
  dtype?: string;
  hidden_act?: string;
  position_embedding_type?: string;
  max_position_embeddings?: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps?: number;
}

/** Weights have 7 bits, because the 8-bit dot product of AVX2 saturates with 8. */
const MAX_WEIGHT_CODE = 63;

/** Returns true if `compileBertGraph` supports the architecture and the precision. */
export function isBertConfig(config: TransformerConfig): boolean {
  const { position_embedding_type: positions = 'absolute', dtype = config.torch_dtype ?? 'float32' } = config;
  return (
    config.model_type === 'bert' && config.hidden_act === 'gelu' && positions === 'absolute' && dtype === 'float32'
  );
}

/** Quantizes a linear layer's weights with one scale for each output, and transposes them to [input, output]. */
function quantizeWeights({ data: weights, shape: [outputSize, inputSize] }: Tensor) {
  const codes = new Int8Array(weights.length);
  const scales = new Float32Array(outputSize);
  for (let output = 0; output < outputSize; output++) {
    const row = weights.subarray(output * inputSize, (output + 1) * inputSize);
    let maxMagnitude = Number.EPSILON;
    for (let i = 0; i < inputSize; i++) maxMagnitude = Math.max(maxMagnitude, Math.abs(row[i]));
    scales[output] = maxMagnitude / MAX_WEIGHT_CODE;
    for (let i = 0; i < inputSize; i++) codes[i * outputSize + output] = Math.round(row[i] / scales[output]);
  }
  return { codes, scales, shape: [inputSize, outputSize] };
}

/**
 * Compiles a BERT checkpoint to an ONNX model with fused operators and quantized linear layers. The model takes one
 * unpadded sequence. Its output is `logits` if the checkpoint has a classifier, and `last_hidden_state` otherwise.
 */
export function compileBertGraph(config: TransformerConfig, file: SafetensorsFile): Uint8Array {
  const graph = new GraphBuilder();
  const prefix = file.has('bert.embeddings.word_embeddings.weight') ? 'bert.' : '';
  const epsilon = config.layer_norm_eps ?? 1e-12;
  const addTensor = (name: string) => {
    const { data, shape } = file.get(name);
    return graph.addInitializer(data, shape);
  };
  const addParameters = (module: string) => [addTensor(`${module}.weight`), addTensor(`${module}.bias`)];
  const addLinear = (input: string, module: string) => {
    const { codes, scales, shape } = quantizeWeights(file.get(`${module}.weight`));
    const weights = [graph.addInitializer(codes, shape), graph.addInitializer(scales)];
    return graph.addContribNode('DynamicQuantizeMatMul', [input, ...weights, '', addTensor(`${module}.bias`)]);
  };
  const addResidualOutput = (input: string, residual: string, module: string) => {
    const inputs = [addLinear(input, `${module}.dense`), residual, ...addParameters(`${module}.LayerNorm`)];
    return graph.addContribNode('SkipLayerNormalization', inputs, { epsilon });
  };

  const [tokenIds, tokenTypes] = ['input_ids', 'token_type_ids'].map((name) =>
    graph.addNode('Cast', [graph.addInput(name, DATA_TYPES.int64)], { to: DATA_TYPES.int32 }),
  );
  const tables = ['word', 'position', 'token_type'].map((name) =>
    addTensor(`${prefix}embeddings.${name}_embeddings.weight`),
  );
  const embeddingInputs = [tokenIds, tokenTypes, ...tables, ...addParameters(`${prefix}embeddings.LayerNorm`)];
  let hidden = graph.addContribNode('EmbedLayerNormalization', embeddingInputs, { epsilon }, 2);

  for (let layerIndex = 0; layerIndex < config.num_hidden_layers; layerIndex++) {
    const layer = `${prefix}encoder.layer.${layerIndex}`;
    const projections = ['query', 'key', 'value'].map((name) => addLinear(hidden, `${layer}.attention.self.${name}`));
    const context = graph.addContribNode('MultiHeadAttention', projections, { num_heads: config.num_attention_heads });
    hidden = addResidualOutput(context, hidden, `${layer}.attention.output`);
    const intermediate = graph.addContribNode('Gelu', [addLinear(hidden, `${layer}.intermediate.dense`)]);
    hidden = addResidualOutput(intermediate, hidden, `${layer}.output`);
  }
  if (!file.has('classifier.weight')) return graph.finish(hidden, 'last_hidden_state');

  const addDense = (input: string, module: string) =>
    graph.addNode('Gemm', [input, ...addParameters(module)], { transB: 1 });
  const firstToken = graph.addNode('Gather', [hidden, graph.addInitializer(BigInt64Array.of(0n), [])], { axis: 1 });
  const pooled = graph.addNode('Tanh', [addDense(firstToken, `${prefix}pooler.dense`)]);
  return graph.finish(addDense(pooled, 'classifier'), 'logits');
}
