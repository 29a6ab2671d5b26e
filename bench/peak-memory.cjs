process.on("exit", () => console.error(process.resourceUsage().maxRSS));
