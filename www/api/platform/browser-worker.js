import { serve } from "../runtime/serve.js";

onmessage = (event) => serve(event.data, (report, transfer) => postMessage(report, { transfer }));
// A request that cannot be received would otherwise be waited for without end.
onmessageerror = () => postMessage({ failure: { message: "it could not be sent the job" } });
