"""Link quality: the papers' methods and the default one, on NTCIR-9 and in backtests."""
