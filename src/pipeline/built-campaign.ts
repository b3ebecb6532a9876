export interface BuiltCampaign {
  readonly kind: string;
  readonly title: string;
  readonly seed: string;
  readonly folder: string;
}
