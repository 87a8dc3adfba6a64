# The largest downloads, while the tests keep the cores busy.
need_dotnet
need_browsers
