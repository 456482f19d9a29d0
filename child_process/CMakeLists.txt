add_module(child_process PRIVATE Boost::headers Threads::Threads)
target_compile_definitions(child_process PRIVATE BOOST_PROCESS_USE_STD_FS)
