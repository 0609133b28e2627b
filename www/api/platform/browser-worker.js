import { serve } from "../serve.js";

onmessage = (event) => serve(event.data, (report, transfer) => postMessage(report, { transfer }));
