import pages from "virtual:pages";
import { preferredLanguage } from "./i18n/languages";
import "./styles/index.css";

const language = preferredLanguage();
document.documentElement.lang = language;
void pages[language]?.();
