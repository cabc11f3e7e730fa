"""Based on Adaptive Resolution Core (A.R.C.) by Morris Penn."""
