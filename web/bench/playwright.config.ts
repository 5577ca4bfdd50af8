import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({ use: tests.use, timeout: 300_000, workers: 1, reporter: "list" });
