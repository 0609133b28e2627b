import { parentPort } from "node:worker_threads";
import { serve } from "../runtime/serve.js";

parentPort?.on("message", (request) =>
  serve(request, (report, transfer) => parentPort?.postMessage(report, transfer)),
);
