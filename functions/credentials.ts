// Takes the place of the SDK's search for credentials in the bundles. Lambda always puts them in the
// environment, and the search would split the SDK into a dozen files for every cold start to load.
export { fromEnv as defaultProvider } from "@aws-sdk/credential-provider-env";
