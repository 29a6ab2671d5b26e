import fc from "fast-check";

fc.configureGlobal({ seed: 10189, numRuns: 200 });
