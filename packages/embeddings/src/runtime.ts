import { getErrorMessage, TermwiseError } from '@termwise/common';

/** The only install script among these packages downloads GPU libraries, which Termwise does not use. */
const INSTALL_COMMAND = 'npm install --ignore-scripts onnxruntime-node @huggingface/tokenizers';

/**
 * Imports the optional peer dependencies.
 * @throws `unsupported` if they are missing or have no binary for this platform.
 */
export async function loadRuntime() {
  // ONNX Runtime uploads usage data unless this is set when it initializes.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  try {
    const [onnx, { Tokenizer }] = await Promise.all([import('onnxruntime-node'), import('@huggingface/tokenizers')]);
    return { onnx, Tokenizer };
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ERR_MODULE_NOT_FOUND';
    const message = isMissing
      ? `Semantic search requires ONNX Runtime, which is not installed. Run "${INSTALL_COMMAND}" (with --global if Termwise is installed globally).`
      : `ONNX Runtime failed to load on ${process.platform}-${process.arch}: ${getErrorMessage(error)}`;
    throw new TermwiseError('unsupported', message, { cause: error });
  }
}
